<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCConfig" inherits="Resource">
	<brief_description>
		The rules and numbers by which a [SUCCController] moves.
	</brief_description>
	<description>
		Start from a preset in [code]addons/SUCC/resources/[/code]:
		- [code]goldsrc.tres[/code]: Half-Life. A new config has these values.
		- [code]source.tres[/code]: Half-Life 2.
		- [code]quake.tres[/code] and [code]netquake.tres[/code]: QuakeWorld, and Quake's single-player game.
		- [code]quake2.tres[/code] and [code]quake3.tres[/code]: Quake 2 and Quake 3.
		- [code]cstrike.tres[/code] and [code]cpm.tres[/code]: Counter-Strike 1.6, and Challenge ProMode as in DeFRaG.
		- [code]surf.tres[/code] and [code]bhop.tres[/code]: community set-ups on Source's multiplayer rules.
		Lengths are in metres, and each has a twin in engine units whose name ends in [code]_units[/code]: [code]max_speed_units = 320[/code] sets [member max_speed] to 8.128. Only the metres are saved.
		A change applies on the next tick. A value out of range gives one error, which names the range, and the last good value stays. The inspector hides the properties that the chosen [member engine] ignores.
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="get_fingerprint">
			<return type="int" />
			<description>
				A number that is equal for configs that move a player alike, so that peers can compare theirs. The View group, and whatever the engine ignores, do not count.
			</description>
		</method>
	</methods>
	<members>
		<member name="SOURCE_MULT" type="float" setter="" getter="get_SOURCE_MULT">
			39.37, the engine units in a metre. Read it as [code]SUCCConfig.SOURCE_MULT[/code]. It cannot be the value of a [code]const[/code].
		</member>
		<member name="acceleration" type="float" setter="set_acceleration" getter="get_acceleration" default="10.0">
			How fast the player speeds up on the ground, in running speeds a second. At 10, a standing start takes about a tenth of a second. However low it is, the player reaches [member max_speed] in the end.
		</member>
		<member name="air_acceleration" type="float" setter="set_air_acceleration" getter="get_air_acceleration" default="10.0">
			How sharply the player can steer in the air. Surfing needs about 150.
		</member>
		<member name="air_control" type="float" setter="set_air_control" getter="get_air_control" default="0.0">
			How sharply the player turns in the air with forward or back alone held, at no cost in speed. CPM has 150. 0 is off.
		</member>
		<member name="auto_bhop" type="bool" setter="set_auto_bhop" getter="get_auto_bhop" default="false">
			Holding jump jumps again on each landing.
		</member>
		<member name="based_on" type="SUCCConfig" setter="set_based_on" getter="get_based_on" default="null">
			The config that this one was copied from. This one follows it in every value that it has not changed itself, and the inspector's revert arrows lead back to it. Setting it takes all of that config's values; [code]null[/code] cuts the tie and keeps them.
			In a running game, each instance of a scene gets its own copy of such a config that was saved inside the scene.
		</member>
		<member name="bhop_cap" type="bool" setter="set_bhop_cap" getter="get_bhop_cap" default="true">
			GoldSrc and Counter-Strike only. A take-off above 1.7 × [member max_speed] is cut to 65% of that threshold; in Counter-Strike, above 1.2 ×, to 80%. Turn it off for free bunnyhopping.
		</member>
		<member name="bob_height" type="float" setter="set_bob_height" getter="get_bob_height" default="0.038100075">
			About how far the eye rises and sinks at [member max_speed], with [member view_bob] on. The preset's value gives the game's own bob, and any other scales it and the weapon's.
		</member>
		<member name="bob_height_units" type="float" setter="set_bob_height_units" getter="get_bob_height_units">
			This is [member bob_height] in engine units.
		</member>
		<member name="bob_period" type="float" setter="set_bob_period" getter="get_bob_period" default="0.8">
			About how many seconds one bob takes at a run. The preset's value gives the game's own pace.
		</member>
		<member name="borrows_crouch" type="bool" setter="set_borrows_crouch" getter="get_borrows_crouch" default="false">
			Whether [member can_crouch] is on under an engine that has no crouch of its own. It is how a file saves that, and the inspector hides it.
		</member>
		<member name="bounce" type="float" setter="set_bounce" getter="get_bounce" default="1.0">
			GoldSrc only. How strongly a player in the air rebounds from walls while [member surface_friction] is below 1.
		</member>
		<member name="can_crouch" type="bool" setter="set_can_crouch" getter="get_can_crouch" default="true">
			Lets the crouch key crouch. It is off under NetQuake and QuakeWorld, where turning it on borrows Quake 2's crouch: instant, and only on the ground. It follows [member engine] until you set it otherwise. The key dives in water either way.
		</member>
		<member name="changes" type="Dictionary" setter="set_changes" getter="get_changes">
			The properties that differ from [member based_on], or from a new config if there is none, by name. A config that is based on another is saved as these alone. Assign a whole dictionary: editing the one that you read has no effect.
		</member>
		<member name="crouch_height" type="float" setter="set_crouch_height" getter="get_crouch_height" default="0.9144018">
			The hull's height in a crouch, up to [member stand_height].
		</member>
		<member name="crouch_height_units" type="float" setter="set_crouch_height_units" getter="get_crouch_height_units">
			This is [member crouch_height] in engine units.
		</member>
		<member name="crouch_speed_modifier" type="float" setter="set_crouch_speed_modifier" getter="get_crouch_speed_modifier" default="0.333">
			Slows a crouched player. The Quakes multiply [member max_speed] by it; GoldSrc and Source multiply the input, once that is limited to [member max_speed].
		</member>
		<member name="crouch_view_offset" type="float" setter="set_crouch_view_offset" getter="get_crouch_view_offset" default="0.7620015">
			The eye's height above the feet in a crouch, up to [member crouch_height].
		</member>
		<member name="crouch_view_offset_units" type="float" setter="set_crouch_view_offset_units" getter="get_crouch_view_offset_units">
			This is [member crouch_view_offset] in engine units.
		</member>
		<member name="degrees_per_unit" type="float" setter="set_degrees_per_unit" getter="get_degrees_per_unit" default="0.022">
			The turn for one mouse count at a sensitivity of 1, as [code]m_yaw[/code] in Quake and Source.
		</member>
		<member name="double_jump" type="bool" setter="set_double_jump" getter="get_double_jump" default="false">
			CPM's double jump: a jump within 0.4 s of the last takes off 37% faster. Both jumps are from the ground, so it takes a step, a ledge or a low ceiling. It is not a jump in mid-air.
		</member>
		<member name="edge_friction" type="float" setter="set_edge_friction" getter="get_edge_friction" default="2.0">
			Multiplies [member friction] at the brink of a drop. 1 is off.
		</member>
		<member name="engine" type="int" setter="set_engine" getter="get_engine" enum="SUCCConfig.Rules" default="4">
			Whose movement rules apply. Changing it keeps the numbers and the switches, so pick a preset to get a game's rules and numbers together. What this page says of GoldSrc holds for Counter-Strike, and of Quake 3 for CPM: each has its parent's forces and camera.
		</member>
		<member name="fixed_key_speeds" type="bool" setter="set_fixed_key_speeds" getter="get_fixed_key_speeds" default="false">
			Keeps what the original's keys ask for, 200 to 450 units a second, which then caps a raised [member max_speed]. When it is off, the keys follow [member max_speed]. Quake 3 ignores it.
		</member>
		<member name="friction" type="float" setter="set_friction" getter="get_friction" default="4.0">
			How fast the ground slows the player, as a share of the speed each second. Lower is more slippery. It never keeps the player from reaching [member max_speed].
		</member>
		<member name="gravity" type="float" setter="set_gravity" getter="get_gravity" default="20.32004">
			The downward acceleration. The project's gravity setting is not used. A jump keeps its [member jump_height] when this changes.
		</member>
		<member name="gravity_units" type="float" setter="set_gravity_units" getter="get_gravity_units">
			This is [member gravity] in engine units.
		</member>
		<member name="invert_look" type="bool" setter="set_invert_look" getter="get_invert_look" default="false">
			Pushing the mouse or the stick forward looks down.
		</member>
		<member name="jump_boost" type="bool" setter="set_jump_boost" getter="get_jump_boost" default="true">
			Source only. A jump pushes the player along the view, which is what makes back hopping work.
		</member>
		<member name="jump_height" type="float" setter="set_jump_height" getter="get_jump_height" default="1.1430023">
			How high a jump lifts the player. [member jump_tuck], or crouching in the air, lifts the feet higher still. The take-off speed is √(2 × gravity × jump_height).
		</member>
		<member name="jump_height_units" type="float" setter="set_jump_height_units" getter="get_jump_height_units">
			This is [member jump_height] in engine units.
		</member>
		<member name="jump_tuck" type="bool" setter="set_jump_tuck" getter="get_jump_tuck" default="true">
			Source only. Every jump pulls the feet up, as in Half-Life 2.
		</member>
		<member name="ladder_speed" type="float" setter="set_ladder_speed" getter="get_ladder_speed" default="5.08001">
			The climbing speed. Only Source climbs faster than [member max_speed] allows. NetQuake, QuakeWorld and Quake 3 borrow Quake 2's ladders.
		</member>
		<member name="ladder_speed_units" type="float" setter="set_ladder_speed_units" getter="get_ladder_speed_units">
			This is [member ladder_speed] in engine units.
		</member>
		<member name="landing_kick" type="float" setter="set_landing_kick" getter="get_landing_kick" default="1.0">
			Scales what a hard landing does to the view: a dip in Quake 2 and 3, and a roll in GoldSrc and Source. 0 turns it off. NetQuake and QuakeWorld have none.
		</member>
		<member name="landing_lock" type="bool" setter="set_landing_lock" getter="get_landing_lock" default="true">
			Quake 2 only. Ignores jump for a moment after some hard landings. It needs the game's own [member gravity] and [member jump_height] and a tick of 4 ms or more, or else [member literal_numbers].
		</member>
		<member name="literal_numbers" type="bool" setter="set_literal_numbers" getter="get_literal_numbers" default="false">
			Runs changed numbers, and ticks under 4 ms, through the original's code as they are, to copy a server that has those settings. Friction can then keep the player below [member max_speed], a low jump can fail to leave the ground, and rounding can swallow a slow move. A preset's own numbers move the same either way.
		</member>
		<member name="long_jump" type="bool" setter="set_long_jump" getter="get_long_jump" default="false">
			GoldSrc only. Half-Life's long-jump module: crouch and jump at a run to leap forward.
		</member>
		<member name="lost_jump" type="bool" setter="set_lost_jump" getter="get_lost_jump" default="true">
			QuakeWorld only. A jump on the tick of some landings is added to the speed of the fall, and so is lost. It needs the game's own [member gravity] and [member jump_height] and a tick of 4 ms or more, or else [member literal_numbers].
		</member>
		<member name="max_air_speed" type="float" setter="set_max_air_speed" getter="get_max_air_speed" default="0.7620015">
			The most speed along the direction of the keys that air control reaches. A low cap is what makes turning gain speed. 0 is no cap. In Quake 2, a cap that equals [member max_speed] is none either, and follows it.
		</member>
		<member name="max_air_speed_units" type="float" setter="set_max_air_speed_units" getter="get_max_air_speed_units">
			This is [member max_air_speed] in engine units.
		</member>
		<member name="max_speed" type="float" setter="set_max_speed" getter="get_max_speed" default="8.128016">
			The running speed. Strafing can go beyond it.
		</member>
		<member name="max_speed_units" type="float" setter="set_max_speed_units" getter="get_max_speed_units">
			This is [member max_speed] in engine units.
		</member>
		<member name="max_velocity" type="float" setter="set_max_velocity" getter="get_max_velocity" default="50.800102">
			A limit on each axis of the velocity. 0 leaves only the addon's own, of 100000 units a second.
		</member>
		<member name="max_velocity_units" type="float" setter="set_max_velocity_units" getter="get_max_velocity_units">
			This is [member max_velocity] in engine units.
		</member>
		<member name="mouse_sensitivity" type="float" setter="set_mouse_sensitivity" getter="get_mouse_sensitivity" default="3.0">
			As [code]sensitivity[/code] in Quake and Source: one mouse count turns the view by this times [member degrees_per_unit].
		</member>
		<member name="multiplayer" type="bool" setter="set_multiplayer" getter="get_multiplayer" default="false">
			Source only. Tests for being stuck once a second, not five times. The inspector hides it, since a [SUCCController] frees a stuck player before that test runs.
		</member>
		<member name="overbounce" type="bool" setter="set_overbounce" getter="get_overbounce" default="true">
			Quake 3 only. A fall that ends just above the floor bounces back at its full speed. It needs the game's own [member gravity] and [member jump_height] and a tick of 4 ms or more, or else [member literal_numbers].
		</member>
		<member name="quantize" type="bool" setter="set_quantize" getter="get_quantize" default="true">
			Quake 2 and 3 only. Rounds the tick's length, gravity and the velocity, and in Quake 2 the position. This is why their jumps depend on the tick rate.
			Unless [member literal_numbers] is on, it leaves alone what it would spoil: the vertical once [member gravity] or [member jump_height] is changed, the horizontal once a speed, an acceleration or a friction is lowered, and both on ticks under 4 ms.
		</member>
		<member name="ramp_jump" type="bool" setter="set_ramp_jump" getter="get_ramp_jump" default="false">
			A jump while running up a slope adds to the rise, as in CPM. NetQuake, QuakeWorld and Quake 2 always do that, and ignore this.
		</member>
		<member name="show_engine_units" type="bool" setter="set_show_engine_units" getter="get_show_engine_units" default="false">
			Shows and edits lengths in engine units, so that a speed reads 320 and not 8.128. It changes no value. All configs share it, and the editor remembers it for the project.
		</member>
		<member name="smooth_vertical_step" type="bool" setter="set_smooth_vertical_step" getter="get_smooth_vertical_step" default="true">
			Eases the eye over stairs, where the hull moves at once, by the game's own rule. Only Source eases a step down.
		</member>
		<member name="speed_limit" type="float" setter="set_speed_limit" getter="get_speed_limit" default="0.0">
			Source only. A cap on walking, running and sprinting alike. 0 is none.
		</member>
		<member name="speed_limit_units" type="float" setter="set_speed_limit_units" getter="get_speed_limit_units">
			This is [member speed_limit] in engine units.
		</member>
		<member name="sprint_speed_modifier" type="float" setter="set_sprint_speed_modifier" getter="get_sprint_speed_modifier" default="1.0">
			Multiplies [member max_speed] while sprint is held. 1 is no sprint.
		</member>
		<member name="stamina" type="bool" setter="set_stamina" getter="get_stamina" default="false">
			Counter-Strike's stamina: for 1.3 s after a jump, the next one is up to a quarter slower and the ground drags at the player.
		</member>
		<member name="stand_height" type="float" setter="set_stand_height" getter="get_stand_height" default="1.8288037">
			The hull's height when standing.
		</member>
		<member name="stand_height_units" type="float" setter="set_stand_height_units" getter="get_stand_height_units">
			This is [member stand_height] in engine units.
		</member>
		<member name="standing_view_offset" type="float" setter="set_standing_view_offset" getter="get_standing_view_offset" default="1.6256032">
			The eye's height above the feet when standing, up to [member stand_height].
		</member>
		<member name="standing_view_offset_units" type="float" setter="set_standing_view_offset_units" getter="get_standing_view_offset_units">
			This is [member standing_view_offset] in engine units.
		</member>
		<member name="steady_landings" type="bool" setter="set_steady_landings" getter="get_steady_landings" default="false">
			GoldSrc, Counter-Strike and Source only. A landing on a slope keeps the same speed wherever the tick happens to fall: all of it uphill, and the slope's boost downhill. Every landing touches the floor, so a thin trigger there is not hopped over. Surf and bhop servers have this.
		</member>
		<member name="step_height" type="float" setter="set_step_height" getter="get_step_height" default="0.4572009">
			The tallest step that the player walks up without a jump.
		</member>
		<member name="step_height_units" type="float" setter="set_step_height_units" getter="get_step_height_units">
			This is [member step_height] in engine units.
		</member>
		<member name="stick_sensitivity" type="float" setter="set_stick_sensitivity" getter="get_stick_sensitivity" default="200.0">
			How fast a gamepad's stick turns the view at full tilt, in degrees a second.
		</member>
		<member name="stop_speed" type="float" setter="set_stop_speed" getter="get_stop_speed" default="2.540005">
			Below this speed, friction acts as if the player were at it. Higher stops more sharply. It never keeps a slow player from moving.
		</member>
		<member name="stop_speed_units" type="float" setter="set_stop_speed_units" getter="get_stop_speed_units">
			This is [member stop_speed] in engine units.
		</member>
		<member name="strafe_acceleration" type="float" setter="set_strafe_acceleration" getter="get_strafe_acceleration" default="0.0">
			Takes the place of [member air_acceleration] while a side key alone is held, which then asks for only 30 units a second. It gives Quake's tight turns to an engine with no air cap. CPM has 70. 0 is off.
		</member>
		<member name="surface_friction" type="float" setter="set_surface_friction" getter="get_surface_friction" default="1.0">
			GoldSrc only. Multiplies both friction and acceleration, everywhere. Below 1, every floor is like ice.
		</member>
		<member name="third_person_distance" type="float" setter="set_third_person_distance" getter="get_third_person_distance" default="3.048006">
			How far behind the eye the camera is in third person.
		</member>
		<member name="third_person_distance_units" type="float" setter="set_third_person_distance_units" getter="get_third_person_distance_units">
			This is [member third_person_distance] in engine units.
		</member>
		<member name="tilt_angle" type="float" setter="set_tilt_angle" getter="get_tilt_angle" default="2.0">
			How far the view leans in a strafe at [member max_speed], in degrees, with [member view_tilt] on. Under Quake 2 and 3 it scales the forward lean of a run too.
		</member>
		<member name="up_speed" type="float" setter="set_up_speed" getter="get_up_speed" default="8.128016">
			The speed that swimming or flying straight up or down asks for. The jump key's push in water follows it. Quake 3 ignores it.
		</member>
		<member name="up_speed_units" type="float" setter="set_up_speed_units" getter="get_up_speed_units">
			This is [member up_speed] in engine units.
		</member>
		<member name="view_bob" type="bool" setter="set_view_bob" getter="get_view_bob" default="true">
			Bobs the eye as the game does. Source has no bob of its own, and is lent GoldSrc's.
		</member>
		<member name="view_tilt" type="bool" setter="set_view_tilt" getter="get_view_tilt" default="false">
			Leans the view into a strafe. Under Quake 2 and 3 it also lets the bob pitch and roll the view.
		</member>
		<member name="walk_speed_modifier" type="float" setter="set_walk_speed_modifier" getter="get_walk_speed_modifier" default="0.3">
			Slows the player while walk is held. Source multiplies [member max_speed] by it. The others multiply what the keys ask for, which can be more than [member max_speed]: in GoldSrc, 0.3 of 400 is a walk of 120. NetQuake and QuakeWorld slow only the forward key.
		</member>
		<member name="water_acceleration" type="float" setter="set_water_acceleration" getter="get_water_acceleration" default="10.0">
			[member acceleration] while swimming.
		</member>
		<member name="water_friction" type="float" setter="set_water_friction" getter="get_water_friction" default="4.0">
			[member friction] while swimming.
		</member>
		<member name="width" type="float" setter="set_width" getter="get_width" default="0.8128016">
			The hull's width and depth.
		</member>
		<member name="width_units" type="float" setter="set_width_units" getter="get_width_units">
			This is [member width] in engine units.
		</member>
	</members>
	<constants>
		<constant name="ENGINE_NETQUAKE" value="0" enum="Rules">
			Quake's single-player and original network game.
		</constant>
		<constant name="ENGINE_QUAKEWORLD" value="1" enum="Rules">
			Quake's internet game.
		</constant>
		<constant name="ENGINE_QUAKE2" value="2" enum="Rules">
			Quake 2.
		</constant>
		<constant name="ENGINE_QUAKE3" value="3" enum="Rules">
			Quake 3.
		</constant>
		<constant name="ENGINE_GOLDSRC" value="4" enum="Rules">
			Half-Life.
		</constant>
		<constant name="ENGINE_SOURCE" value="5" enum="Rules">
			Half-Life 2.
		</constant>
		<constant name="ENGINE_CSTRIKE" value="6" enum="Rules">
			Counter-Strike 1.6, a variant of GoldSrc.
		</constant>
		<constant name="ENGINE_CPM" value="7" enum="Rules">
			Challenge ProMode, a variant of Quake 3.
		</constant>
	</constants>
</class>
