<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCInput" inherits="RefCounted">
	<brief_description>
		One tick's input to a [SUCCController].
	</brief_description>
	<description>
		Set one as a controller's [member SUCCController.command] to drive it from code, then change its properties as the game runs. A value that is not finite gives one error, and the last good one stays.
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="from_bytes" qualifiers="static">
			<return type="SUCCInput" />
			<param index="0" name="bytes" type="PackedByteArray" />
			<description>
				Reads what [method to_bytes] wrote. Bytes that are cut short, too long, of another version or not finite give one error and [code]null[/code].
			</description>
		</method>
		<method name="get_look_direction">
			<return type="Vector3" />
			<description>
				Where [member yaw] and [member pitch] look, in global space.
			</description>
		</method>
		<method name="get_move_direction">
			<return type="Vector3" />
			<description>
				The level direction that [member move] asks for at this [member yaw], in global space. Its length is from 0 to 1.
			</description>
		</method>
		<method name="to_bytes">
			<return type="PackedByteArray" />
			<description>
				The input in a compact form that carries a version, to send or to record.
			</description>
		</method>
	</methods>
	<members>
		<member name="buttons" type="int" setter="set_buttons" getter="get_buttons" default="0">
			The game's own buttons, a bit for each: first those of [member SUCCController.extra_actions], and then those of the abilities.
		</member>
		<member name="crouch" type="bool" setter="set_crouch" getter="get_crouch" default="false">
			Whether crouch is held. In water it swims down.
		</member>
		<member name="jump" type="bool" setter="set_jump" getter="get_jump" default="false">
			Whether jump is held. Release it between jumps, unless [member SUCCConfig.auto_bhop] is on. In water it swims up.
		</member>
		<member name="move" type="Vector2" setter="set_move" getter="get_move" default="Vector2(0, 0)">
			The movement keys or stick. Each axis is clamped to −1 to 1: +x is right and +y is back, so forward is [code]Vector2(0, -1)[/code].
		</member>
		<member name="pitch" type="float" setter="set_pitch" getter="get_pitch" default="0.0">
			How far up the player looks, in radians. It steers swimming, climbing and noclip.
		</member>
		<member name="sprint" type="bool" setter="set_sprint" getter="get_sprint" default="false">
			Whether sprint is held.
		</member>
		<member name="walk" type="bool" setter="set_walk" getter="get_walk" default="false">
			Whether walk is held.
		</member>
		<member name="yaw" type="float" setter="set_yaw" getter="get_yaw" default="0.0">
			Where the player faces, in radians, as [code]rotation.y[/code]. If a script turns the controller and leaves this alone, it follows.
		</member>
	</members>
</class>
