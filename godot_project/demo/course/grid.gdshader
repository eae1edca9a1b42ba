// A grid in world space, so that blocks of any size need no UVs: a thin line each metre, a checker every four.
shader_type spatial;

uniform vec3 color : source_color = vec3(0.5);

varying vec3 world_position;
varying vec3 world_normal;

void vertex() {
	world_position = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	world_normal = MODEL_NORMAL_MATRIX * NORMAL;
}

// Lines fade out before they get thinner than a pixel, where they would shimmer.
float lines(vec2 at, float width) {
	vec2 pixel = max(fwidth(at), vec2(1e-5));
	vec2 away = abs(fract(at + 0.5) - 0.5);
	vec2 line = (1.0 - smoothstep(width - pixel, width + pixel, away)) * min(2.0 * width / pixel, vec2(1.0));
	line *= 1.0 - smoothstep(0.1, 0.5, pixel);
	return max(line.x, line.y);
}

void fragment() {
	vec3 facing = abs(normalize(world_normal));
	vec2 at = facing.y > 0.4 ? world_position.xz : (facing.x > facing.z ? world_position.zy : world_position.xy);
	vec2 wave = abs(fract(at / 8.0 + 0.25) - 0.5) - 0.25;
	vec2 square = clamp(wave / max(fwidth(at / 8.0), vec2(1e-5)), -1.0, 1.0);
	vec3 ground = color * (1.0 + 0.05 * square.x * square.y);
	ALBEDO = mix(ground, vec3(1.0), 0.22 * lines(at, 0.012) + 0.25 * lines(at / 4.0, 0.006));
	ROUGHNESS = 1.0;
	SPECULAR = 0.1;
}
