<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCMoveState" inherits="RefCounted">
	<brief_description>
		A complete snapshot of a [SUCCController]'s movement.
	</brief_description>
	<description>
		[method SUCCController.get_move_state] makes one, and it never changes. Any controller with the same config and scale that is given it through [method SUCCController.set_move_state] continues bit for bit as the original would.
		It holds nothing of the level, the config or the game state. One made with [code]new()[/code] is blank, and cannot be restored.
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="from_bytes" qualifiers="static">
			<return type="SUCCMoveState" />
			<param index="0" name="bytes" type="PackedByteArray" />
			<description>
				Reads what [method to_bytes] gave. Bytes that are cut short, too long, of another version, not finite or out of range give [code]null[/code] and an error. These errors are rationed, so a peer cannot flood the log.
			</description>
		</method>
		<method name="get_hull_size">
			<return type="Vector3" />
			<description>
				The size of the player's box, in metres.
			</description>
		</method>
		<method name="to_bytes">
			<return type="PackedByteArray" />
			<description>
				The exact state, beginning with the format's version. It is the same as [member SUCCController.snapshot].
			</description>
		</method>
	</methods>
	<members>
		<member name="crouched" type="bool" setter="" getter="get_crouched">
			Whether the hull is the crouching one.
		</member>
		<member name="movement_state" type="int" setter="" getter="get_movement_state" enum="SUCCController.MovementState">
			What the player is doing.
		</member>
		<member name="on_floor" type="bool" setter="" getter="get_on_floor">
			Whether the player stands on a floor.
		</member>
		<member name="on_ladder" type="bool" setter="" getter="get_on_ladder">
			Whether the player is on a ladder.
		</member>
		<member name="pitch" type="float" setter="" getter="get_pitch">
			How far up the player looks, in radians.
		</member>
		<member name="position" type="Vector3" setter="" getter="get_position">
			The global position of the feet.
		</member>
		<member name="tick" type="int" setter="" getter="get_tick">
			How many ticks led to this state. A controller tells a replayed tick from a new one by it.
		</member>
		<member name="velocity" type="Vector3" setter="" getter="get_velocity">
			The velocity, in metres a second.
		</member>
		<member name="water_level" type="int" setter="" getter="get_water_level">
			As [member SUCCController.water_level].
		</member>
		<member name="yaw" type="float" setter="" getter="get_yaw">
			The global rotation about the vertical, in radians.
		</member>
	</members>
</class>
