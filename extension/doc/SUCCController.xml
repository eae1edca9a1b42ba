<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCController" inherits="CharacterBody3D">
	<brief_description>
		A character that moves as the player does in Quake, Quake 2, Quake 3, Half-Life or Half-Life 2.
	</brief_description>
	<description>
		Add [code]addons/SUCC/scenes/succ_character.tscn[/code] to a level, pick a [member preset], and play. That scene is this node with a [SUCCCamera]. A bare controller moves too, but has no camera.
		The node's origin is at the feet, [code]rotation.y[/code] is the yaw, and [code]-basis.z[/code] is forward. The hull is an upright box, sized by the config, that never turns. It needs no [CollisionShape3D].
		The controller moves itself on each physics tick, before a script's [code]_physics_process[/code]. Do not call [code]move_and_slide()[/code]. A script may write [code]velocity[/code], [code]global_position[/code] and [code]rotation.y[/code] at any time.
		[b]Inherited members that work:[/b]
		- [code]velocity[/code], [code]collision_layer[/code], [code]collision_mask[/code], collision exceptions, [code]platform_on_leave[/code] and [code]platform_floor_layers[/code].
		- [code]is_on_floor()[/code], [code]is_on_wall()[/code], [code]is_on_ceiling()[/code], [code]get_floor_normal()[/code], [code]get_wall_normal()[/code], [code]get_real_velocity()[/code], [code]get_position_delta()[/code] and [code]get_platform_velocity()[/code].
		[b]Inherited members that have no effect:[/b]
		- [code]axis_lock_*[/code], [code]floor_*[/code], [code]wall_*[/code], [code]up_direction[/code], [code]motion_mode[/code], [code]slide_on_ceiling[/code], [code]max_slides[/code], [code]safe_margin[/code] and [code]platform_wall_layers[/code]. The inspector hides them.
		- [code]get_slide_collision()[/code], [code]get_slide_collision_count()[/code] and [code]get_last_slide_collision()[/code] report nothing. Use [method get_contacts].
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="_after_move" qualifiers="virtual">
			<return type="void" />
			<param index="0" name="input" type="SUCCInput" />
			<param index="1" name="delta" type="float" />
			<description>
				As [method _before_move], once the player has moved. [param input] is as that left it.
			</description>
		</method>
		<method name="_before_move" qualifiers="virtual">
			<return type="void" />
			<param index="0" name="input" type="SUCCInput" />
			<param index="1" name="delta" type="float" />
			<description>
				Define it to change the movement of a tick. It runs in every tick: on the owner, on the server and in replays. What it does to [param input], to [code]velocity[/code] or the scales, or by [method SUCCController.add_impulse] or [method SUCCController.teleport], is part of the tick. Keep what it remembers in [member predicted_properties].
			</description>
		</method>
		<method name="_can_look" qualifiers="virtual">
			<return type="bool" />
			<description>
				Define it and return [code]false[/code] to stop the mouse and the stick from turning the view, such as while a menu is open.
			</description>
		</method>
		<method name="_can_move" qualifiers="virtual">
			<return type="bool" />
			<description>
				Define it and return [code]false[/code] to ignore the movement keys for this tick. The player still falls, slides and rides platforms, and stays crouched if it was.
			</description>
		</method>
		<method name="_gather_input" qualifiers="virtual">
			<return type="void" />
			<param index="0" name="input" type="SUCCInput" />
			<description>
				Define it to change a new tick's [param input] after the keys are read. It runs once, only on the peer that plays the character, and what it leaves is sent to the server. So it may read anything.
			</description>
		</method>
		<method name="add_impulse">
			<return type="void" />
			<param index="0" name="velocity" type="Vector3" />
			<description>
				Adds to the velocity, in metres a second. An upward impulse, however small, takes the player off the ground.
			</description>
		</method>
		<method name="add_view_punch">
			<return type="void" />
			<param index="0" name="angles" type="Vector3" />
			<description>
				Jolts the view, as for recoil, by a pitch upward, a yaw to the left and a roll to the left, in radians. The jolt dies away by itself, and the aim stays where it was. In a replayed tick this does nothing.
			</description>
		</method>
		<method name="announce" qualifiers="vararg">
			<return type="void" />
			<description>
				Takes one of the script's own signals and up to four arguments, as in [code]announce(dashed, direction)[/code]. The arguments are bools, numbers or vectors. Called from a hook, it emits the signal once on every peer, after the tick, however often that tick is replayed.
			</description>
		</method>
		<method name="apply_explosion">
			<return type="float" />
			<param index="0" name="centre" type="Vector3" />
			<param index="1" name="damage" type="float" />
			<param index="2" name="radius" type="float" />
			<param index="3" name="is_own" type="bool" />
			<description>
				Pushes the player with the engine's own falloff, cover and knockback, and returns the damage that the engine would deal. [param centre] and [param radius] are in metres. [param is_own] is for the player's own weapon. Call it between ticks, or from a hook to have it predicted.
			</description>
		</method>
		<method name="get_contacts">
			<return type="Array" />
			<description>
				What the last tick ran into, and then the floor. Each is a [Dictionary] with [code]collider[/code] (an [Object], or [code]null[/code] if there is none), and [code]point[/code] and [code]normal[/code] in global space.
			</description>
		</method>
		<method name="get_eye_height">
			<return type="float" />
			<description>
				How far the eye is above the feet, in metres, with no smoothing or bob. Unlike [method get_eye_transform], it is exact in a hook.
			</description>
		</method>
		<method name="get_eye_transform">
			<return type="Transform3D" />
			<description>
				Where the eye is on this frame, in global space: interpolated between ticks, with the look, stair smoothing, bob, tilt, landing and punch. Copy it to a camera of your own in [code]_process[/code].
			</description>
		</method>
		<method name="get_fall_damage">
			<return type="float" />
			<description>
				The health, of 100, that the engine would take for the last landing. Read it on [signal landed].
			</description>
		</method>
		<method name="get_floor_collider">
			<return type="Object" />
			<description>
				The object that the player stands on. It is [code]null[/code] in the air, and on a body that has no object.
			</description>
		</method>
		<method name="get_hull_size">
			<return type="Vector3" />
			<description>
				The hull's size now, in metres. It is shorter in a crouch.
			</description>
		</method>
		<method name="get_jump_speed">
			<return type="float" />
			<description>
				The upward speed with which a jump begins, in metres a second at this level's scale.
			</description>
		</method>
		<method name="get_memory_stats" qualifiers="static">
			<return type="Dictionary" />
			<description>
				The addon's own memory, which Godot's monitors do not see: [code]heap_bytes[/code], [code]allocations[/code] so far, and the numbers of [code]converted_shapes[/code] and [code]indexed_bodies[/code]. It runs a garbage collection, so do not call it on every frame.
			</description>
		</method>
		<method name="get_move_state">
			<return type="SUCCMoveState" />
			<description>
				A snapshot of everything that the next tick reads.
			</description>
		</method>
		<method name="get_setup_warnings">
			<return type="PackedStringArray" />
			<description>
				The warnings that the scene dock shows for this node. A tool script that defines [code]_get_configuration_warnings[/code] replaces them, and can add these to its own.
			</description>
		</method>
		<method name="get_top_speed">
			<return type="float" />
			<description>
				The config's [member SUCCConfig.max_speed] times [member speed_scale], in metres a second at this level's scale.
			</description>
		</method>
		<method name="get_weapon_bob">
			<return type="Transform3D" />
			<description>
				How the game sways a held weapon on this frame, in the eye's space. Multiply the weapon's resting transform by it. It works with [member SUCCConfig.view_bob] off too.
			</description>
		</method>
		<method name="get_wish_velocity">
			<return type="Vector3" />
			<description>
				The direction that the last tick's input asked for, times the speed that it asked for, in metres a second.
			</description>
		</method>
		<method name="is_recording">
			<return type="bool" />
			<description>
				Returns whether [method start_recording] has been called, and [method stop_recording] has not since.
			</description>
		</method>
		<method name="is_replaying">
			<return type="bool" />
			<description>
				Whether the hook that is running is in a tick that has been run before.
			</description>
		</method>
		<method name="read_local_input">
			<return type="SUCCInput" />
			<description>
				The player's own keys, sticks and aim, as a new [SUCCInput]. A press shorter than a tick is reported once. Call it once a tick to change or send the input before it becomes the [member command]. It is empty unless this node is the multiplayer authority.
			</description>
		</method>
		<method name="refresh_level" qualifiers="vararg static">
			<return type="void" />
			<description>
				Has every controller read the level again before its next tick. Otherwise that is done once a frame.
				Pass the bodies that you have just moved: up to eight, or an [Array] of any number. For the rest of the frame they are where their nodes are, in replayed ticks too, so a rollback addon can rewind a door. An [AnimatableBody3D] needs [code]sync_to_physics[/code] off for that.
			</description>
		</method>
		<method name="replay">
			<return type="void" />
			<param index="0" name="state" type="SUCCMoveState" />
			<param index="1" name="commands" type="Array" />
			<param index="2" name="delta" type="float" />
			<description>
				Restores [param state] and runs one tick of [param delta] seconds for each [SUCCInput] in [param commands], up to 3600. It ends as [method set_move_state] and a loop of [method simulate] would, but sooner, since the node is not moved for the ticks between. It leaves [member command] alone.
			</description>
		</method>
		<method name="scale_this_tick">
			<return type="void" />
			<param index="0" name="speed" type="float" />
			<param index="1" name="gravity" type="float" />
			<param index="2" name="friction" type="float" />
			<description>
				Multiplies [member speed_scale], [member gravity_scale] and [member friction_scale] for this tick alone. Call it from [method _before_move]. Several abilities can do so without undoing one another.
			</description>
		</method>
		<method name="set_move_state">
			<return type="void" />
			<param index="0" name="state" type="SUCCMoveState" />
			<description>
				Restores a snapshot from [method get_move_state]. Given the same commands, the player goes on exactly as it did. The ticks that [method simulate] then runs again are replays, until the next physics tick after the first of them. A replay emits no signals, does not jolt the camera, and sees moving bodies where they were, up to 256 ticks back.
			</description>
		</method>
		<method name="simulate">
			<return type="void" />
			<param index="0" name="delta" type="float" />
			<description>
				Runs one tick of [param delta] seconds, above 0 and at most 1, from [member command]. It may be called any number of times in a frame. Turn [member auto_simulate] off to be the only caller.
			</description>
		</method>
		<method name="start_recording">
			<return type="void" />
			<description>
				Starts to record a [SUCCRun] from the next tick, and drops any recording that was under way. A replayed tick replaces the one recorded. Meanwhile the angles of commands that are made here are rounded to 32 bits, as for the network.
			</description>
		</method>
		<method name="stop_recording">
			<return type="SUCCRun" />
			<description>
				Ends the recording and returns it. It is blank if no tick has run.
			</description>
		</method>
		<method name="teleport">
			<return type="void" />
			<param index="0" name="transform" type="Transform3D" />
			<description>
				Puts the feet at the global [param transform]'s origin and takes its yaw, with no camera streak. The velocity stays. A player that ends up in a solid is moved to the nearest open side.
			</description>
		</method>
		<method name="toggle_camera_mode">
			<return type="void" />
			<description>
				Switches [member camera_mode] between first and third person.
			</description>
		</method>
		<method name="trace">
			<return type="Dictionary" />
			<param index="0" name="motion" type="Vector3" />
			<description>
				Sweeps the hull along [param motion] as the movement does, and moves nothing. The result is empty on a miss. Otherwise it has [code]collider[/code], [code]point[/code], [code]normal[/code], and the [code]fraction[/code] of the motion that is free. The normal is zero if the hull is stuck inside the collider. A motion may be 32768 engine units long, which is 832 m at the default scale.
			</description>
		</method>
		<method name="trace_from">
			<return type="Dictionary" />
			<param index="0" name="offset" type="Vector3" />
			<param index="1" name="motion" type="Vector3" />
			<description>
				As [method trace], with the hull first moved by [param offset].
			</description>
		</method>
		<method name="trace_ray">
			<return type="Dictionary" />
			<param index="0" name="offset" type="Vector3" />
			<param index="1" name="motion" type="Vector3" />
			<description>
				As [method trace], for a point that starts [param offset] from the feet.
			</description>
		</method>
	</methods>
	<members>
		<member name="auto_simulate" type="bool" setter="set_auto_simulate" getter="get_auto_simulate" default="true">
			Runs one tick on each physics tick. Turn it off to call [method simulate] yourself.
		</member>
		<member name="camera_mode" type="int" setter="set_camera_mode" getter="get_camera_mode" enum="SUCCController.CameraMode" default="0">
			Whether a [SUCCCamera] looks from the eye or from behind the player.
		</member>
		<member name="capture_mouse" type="bool" setter="set_capture_mouse" getter="get_capture_mouse" default="true">
			Captures the mouse when the local player enters the game. Escape frees it, and a click captures it again. With this off, the mouse aims only while your own code has captured it.
		</member>
		<member name="command" type="SUCCInput" setter="set_command" getter="get_command">
			The input for the next ticks, for a bot, a replay or a server. It stays in force until it is changed. With [code]null[/code], the controller reads the player's own input.
		</member>
		<member name="config" type="SUCCConfig" setter="set_config" getter="get_config" default="null">
			The movement rules and numbers. Pick a [member preset], then open this to tune it. [code]null[/code] means [code]goldsrc.tres[/code].
			Given a shipped preset, the character takes its own copy, so changing [code]config[/code] never changes the preset or another character: see [member SUCCConfig.based_on]. A config file of your own is shared, like any resource.
		</member>
		<member name="crouched" type="bool" setter="" getter="get_crouched">
			Whether the hull is at its crouched height.
		</member>
		<member name="extra_actions" type="PackedStringArray" setter="set_extra_actions" getter="get_extra_actions" default="PackedStringArray()">
			Up to 16 Input Map actions for the game's own mechanics. Action [code]i[/code] is bit [code]i[/code] of the input's extra buttons, and a tap shorter than a tick counts. An action that the project lacks is never pressed, except for [code]dash[/code] (Q, or the right shoulder) and [code]grapple[/code] (E, the right mouse button, or the right trigger).
		</member>
		<member name="friction_scale" type="float" setter="set_friction_scale" getter="get_friction_scale" default="1.0">
			Multiplies the friction on the ground, from 0 to 100. It is part of the state.
		</member>
		<member name="game_state" type="int" setter="set_game_state" getter="get_game_state" enum="SUCCController.GameState" default="0">
			Whether the player takes input, and whether it moves at all.
		</member>
		<member name="gamepad" type="int" setter="set_gamepad" getter="get_gamepad" default="-1">
			The device number of this player's gamepad, from 0 to 15, for split screen. -1 is any gamepad that no other local player has named, and -2 is none. Input Map actions then follow that gamepad alone, whatever device their bindings name.
		</member>
		<member name="gravity_scale" type="float" setter="set_gravity_scale" getter="get_gravity_scale" default="1.0">
			Multiplies gravity, from 0 to 100. A jump begins as fast as ever, so a lower one goes higher. It is part of the state.
		</member>
		<member name="input_actions" type="Dictionary" setter="set_input_actions" getter="get_input_actions" default="{ &quot;back&quot;: &quot;back&quot;, &quot;crouch&quot;: &quot;crouch&quot;, &quot;forward&quot;: &quot;forward&quot;, &quot;jump&quot;: &quot;jump&quot;, &quot;left&quot;: &quot;left&quot;, &quot;look_down&quot;: &quot;look_down&quot;, &quot;look_left&quot;: &quot;look_left&quot;, &quot;look_right&quot;: &quot;look_right&quot;, &quot;look_up&quot;: &quot;look_up&quot;, &quot;right&quot;: &quot;right&quot;, &quot;sprint&quot;: &quot;sprint&quot;, &quot;walk&quot;: &quot;walk&quot; }">
			The Input Map action for each control. [code]""[/code] turns a control off. Where the project has no such action, these work:
			- [code]forward[/code], [code]back[/code], [code]left[/code], [code]right[/code]: W, S, A, D, or the left stick.
			- [code]jump[/code]: Space, the wheel, or the pad's A.
			- [code]crouch[/code]: Ctrl, or B.
			- [code]sprint[/code]: Shift, or a press of the left stick.
			- [code]walk[/code]: Alt, or the left shoulder.
			- [code]look_left[/code], [code]look_right[/code], [code]look_up[/code], [code]look_down[/code]: the right stick.
		</member>
		<member name="interpolation_delay" type="float" setter="set_interpolation_delay" getter="get_interpolation_delay" default="0.1">
			How far behind another peer's character is shown, from 0 to 1 seconds. A longer delay rides out more late packets.
		</member>
		<member name="keyboard_and_mouse" type="bool" setter="set_keyboard_and_mouse" getter="get_keyboard_and_mouse" default="true">
			Whether the keyboard and the mouse play this character. Turn it off for a split-screen player who has only a [member gamepad].
		</member>
		<member name="last_input" type="SUCCInput" setter="" getter="get_last_input">
			A copy of the last tick's input, whatever its source, before any [method _before_move] changed it. In a hook it is that of the tick before. Reading it takes no press from a tick.
		</member>
		<member name="local_aim" type="bool" setter="set_local_aim" getter="get_local_aim">
			While this is on, the view is the local player's whatever [member command] says, and restoring a snapshot does not turn it back. [method read_local_input] turns it on. It goes off when [member command] becomes [code]null[/code], and after an automatic tick for which the input was not read. Turn it off yourself to show a cutscene's commands through [method simulate].
		</member>
		<member name="mass" type="float" setter="set_mass" getter="get_mass" default="80.0">
			In kilograms. A [RigidBody3D] that is lighter does not carry a player that stands on it.
		</member>
		<member name="movement_state" type="int" setter="" getter="get_movement_state" enum="SUCCController.MovementState">
			What the player is doing, for animation and sound.
		</member>
		<member name="noclip" type="bool" setter="set_noclip" getter="get_noclip" default="false">
			Flies through everything, in the engine's own way.
		</member>
		<member name="on_ladder" type="bool" setter="" getter="get_on_ladder">
			Whether the player is on a ladder [SUCCVolume].
		</member>
		<member name="pose" type="PackedByteArray" setter="set_pose" getter="get_pose">
			What the character scene's [MultiplayerSynchronizer] sends: a snapshot, its time and its events. A controller that is not the authority shows the poses that it is given, interpolated.
		</member>
		<member name="predicted_properties" type="PackedStringArray" setter="set_predicted_properties" getter="get_predicted_properties" default="PackedStringArray()">
			The script's variables that are part of the state: snapshots save and restore them, the server corrects them, and other peers' copies show them. Each is a bool, a number, a vector, a [Quaternion] or a [Color]. Those of a character and its abilities may take 288 bytes in all, of which a bool takes 2, a number 9 and a [Vector3] 13. Assign the whole list: appending to it changes a copy.
		</member>
		<member name="preset" type="String" setter="set_preset" getter="get_preset" default="&quot;goldsrc&quot;">
			The shipped preset that [member config] comes from, or [code]"custom"[/code]. Picking another replaces the config with a copy of that preset:
			- [code]goldsrc[/code] is Half-Life, and [code]source[/code] is Half-Life 2.
			- [code]quake[/code] is QuakeWorld, and [code]netquake[/code] is Quake's single-player game.
			- [code]quake2[/code] and [code]quake3[/code] are Quake 2 and 3.
			- [code]surf[/code] and [code]bhop[/code] are community set-ups on Source's rules.
		</member>
		<member name="push_force" type="float" setter="set_push_force" getter="get_push_force" default="600.0">
			The most force, in newtons, with which the player pushes a [RigidBody3D] that it runs into. The default slides a crate of up to about 60 kg. 0 pushes nothing.
		</member>
		<member name="snapshot" type="PackedByteArray" setter="set_snapshot" getter="get_snapshot">
			The move state as bytes, for rollback addons that record and restore properties.
		</member>
		<member name="speed_scale" type="float" setter="set_speed_scale" getter="get_speed_scale" default="1.0">
			Multiplies the top speed of every gait, from 0 to 100. It is part of the state.
		</member>
		<member name="turn_with_platforms" type="bool" setter="set_turn_with_platforms" getter="get_turn_with_platforms" default="false">
			Turns the view with a platform that turns. The platform carries the player either way.
		</member>
		<member name="units_per_meter" type="float" setter="set_units_per_meter" getter="get_units_per_meter" default="39.37">
			The level's scale: how many engine units one Godot metre stands for, from 0.1 to 10000. Set it to 32 for a map imported at 32 units a metre. The player's size and speeds follow, and the config stays as it is.
		</member>
		<member name="view_pitch" type="float" setter="set_view_pitch" getter="get_view_pitch">
			How far up the player looks, in radians. It stops just short of straight up and down. The yaw is [code]rotation.y[/code].
		</member>
		<member name="water_level" type="int" setter="" getter="get_water_level">
			0 when dry, 1 with wet feet, 2 when swimming, and 3 with the eye under water.
		</member>
	</members>
	<signals>
		<signal name="announced">
			<param index="0" name="signal_name" type="String" />
			<param index="1" name="arguments" type="Array" />
			<description>
				Emitted for each signal that the character's script or one of its abilities has announced with [method SUCCAbility.announce].
			</description>
		</signal>
		<signal name="camera_mode_changed">
			<param index="0" name="mode" type="int" enum="SUCCController.CameraMode" />
			<description>
				Emitted when [member camera_mode] changes.
			</description>
		</signal>
		<signal name="crushed">
			<param index="0" name="by" type="Object" />
			<description>
				Emitted once when a moving body, [param by], leaves the player no room. What that does to the player is up to the game.
			</description>
		</signal>
		<signal name="game_state_changed">
			<param index="0" name="old" type="int" enum="SUCCController.GameState" />
			<param index="1" name="new" type="int" enum="SUCCController.GameState" />
			<description>
				Emitted when [member game_state] changes.
			</description>
		</signal>
		<signal name="footstep">
			<param index="0" name="collider" type="Object" />
			<param index="1" name="volume" type="float" />
			<description>
				A step that the engine would sound, once on every peer. [param collider] is the floor or the ladder, or null if there is none. [param volume] is up to 1. NetQuake and QuakeWorld borrow Quake 3's steps.
			</description>
		</signal>
		<signal name="jumped">
			<description>
				Emitted on the tick of a jump. Like [signal landed], it is not emitted again when a rollback replays that tick.
			</description>
		</signal>
		<signal name="landed">
			<param index="0" name="fall_velocity" type="float" />
			<description>
				Emitted for each landing, also when the same tick jumps again. [param fall_velocity] is the vertical velocity before the impact, in metres a second, and is never positive.
			</description>
		</signal>
		<signal name="movement_state_changed">
			<param index="0" name="old" type="int" enum="SUCCController.MovementState" />
			<param index="1" name="new" type="int" enum="SUCCController.MovementState" />
			<description>
				Emitted after a tick that changed [member movement_state].
			</description>
		</signal>
	</signals>
	<constants>
		<constant name="IDLE" value="0" enum="MovementState">
			Standing still on the ground.
		</constant>
		<constant name="WALKING" value="1" enum="MovementState">
			Moving on the ground, at a walk or a run.
		</constant>
		<constant name="SPRINTING" value="2" enum="MovementState">
			Moving on the ground at the sprint speed.
		</constant>
		<constant name="CROUCHING" value="3" enum="MovementState">
			Crouched on the ground.
		</constant>
		<constant name="JUMPING" value="4" enum="MovementState">
			In the air and rising.
		</constant>
		<constant name="FALLING" value="5" enum="MovementState">
			In the air and not rising.
		</constant>
		<constant name="SWIMMING" value="6" enum="MovementState">
			In water at least up to the waist.
		</constant>
		<constant name="CLIMBING" value="7" enum="MovementState">
			On a ladder.
		</constant>
		<constant name="ACTIVE" value="0" enum="GameState">
			Takes input and moves.
		</constant>
		<constant name="FROZEN" value="1" enum="GameState">
			Ignores the movement keys, but still falls, slides and rides platforms.
		</constant>
		<constant name="DISABLED" value="2" enum="GameState">
			Runs no ticks, so it stays where it is.
		</constant>
		<constant name="MOUNTED" value="3" enum="GameState">
			Follows its parent as any [Node3D] does, roll included, as in a vehicle. It collides with nothing, and can still look: [code]rotation.y[/code] is then the yaw within the seat. On leaving this state it stands upright.
		</constant>
		<constant name="FIRST_PERSON" value="0" enum="CameraMode">
			The camera is at the eye.
		</constant>
		<constant name="THIRD_PERSON" value="1" enum="CameraMode">
			The camera is behind the eye, by [member SUCCConfig.third_person_distance] or as far as walls allow.
		</constant>
	</constants>
</class>
