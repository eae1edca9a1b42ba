extends RefCounted
## Reads brushes as pmove/testdata/traces/worlds.json lays them out.


static func to_godot(v):
	return Vector3(-v[1], v[2], -v[0])


static func triangles(brush):
	var found = []
	var seen = []
	for plane in brush.planes:
		var normal = to_godot(plane)
		var corners = brush.vertices.map(to_godot).filter(func(v): return absf(v.dot(normal) - plane[3]) < 0.01)
		if corners.size() < 3 or seen.any(func(n): return n.is_equal_approx(normal)):
			continue
		seen.append(normal)
		var centre = corners.reduce(func(sum, v): return sum + v) / corners.size()
		var first = corners[0] - centre
		corners.sort_custom(func(a, b): return first.signed_angle_to(a - centre, normal) > first.signed_angle_to(b - centre, normal))
		for i in range(2, corners.size()):
			found += [corners[0], corners[i - 1], corners[i]]
	return found
