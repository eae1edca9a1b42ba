<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCPawn" inherits="CharacterBody3D">
	<brief_description>
		Another peer's character, which is shown but not simulated.
	</brief_description>
	<description>
		It plays the poses of a [SUCCController] a little behind the newest, blending between them. It needs no config and has no camera. Its hull is the owner's: a box that never turns, blocks players, and is seen by rays and areas.
		Add [code]addons/SUCC/scenes/succ_pawn.tscn[/code] at the same node path, and with the same multiplayer authority, as the owner's character. Under server authority, give it a [SUCCNetSync] child too.
		[member CharacterBody3D.velocity], [method CharacterBody3D.is_on_floor] and [method CharacterBody3D.get_floor_normal] are the owner's. Signals come at the end of the frame in which their moment is shown.
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="get_hull_size">
			<return type="Vector3" />
			<description>
				The size of the box, in metres. It is Half-Life's until the first pose.
			</description>
		</method>
	</methods>
	<members>
		<member name="crouched" type="bool" setter="" getter="get_crouched">
			Whether the hull is the crouching one.
		</member>
		<member name="interpolation_delay" type="float" setter="set_interpolation_delay" getter="get_interpolation_delay" default="0.1">
			How many seconds behind the newest pose it is shown, from 0 to 1. More hides more loss and jitter. It is never less than one and a half times the interval between poses.
		</member>
		<member name="model" type="NodePath" setter="set_model" getter="get_model" default="NodePath(&quot;&quot;)">
			A [Node3D] whose scale is kept equal to the hull's size, so its contents should be 1 m each way and stand on its origin. Leave it empty for a model that you animate yourself.
		</member>
		<member name="movement_state" type="int" setter="" getter="get_movement_state" enum="SUCCController.MovementState">
			What the player is doing.
		</member>
		<member name="on_ladder" type="bool" setter="" getter="get_on_ladder">
			Whether the player is on a ladder.
		</member>
		<member name="pitch" type="float" setter="" getter="get_pitch">
			How far up the player looks, in radians. The yaw is the node's own.
		</member>
		<member name="pose" type="PackedByteArray" setter="set_pose" getter="get_pose">
			Each [member SUCCController.pose] that is assigned, in any order, joins the buffer. Reading gives the last one. Assignments are ignored while the pawn has a [SUCCNetSync] child.
		</member>
		<member name="water_level" type="int" setter="" getter="get_water_level">
			As [member SUCCController.water_level].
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
		<signal name="footstep">
			<param index="0" name="collider" type="Object" />
			<param index="1" name="volume" type="float" />
			<description>
				See [signal SUCCController.footstep]. The collider is looked for in the pawn's collision mask.
			</description>
		</signal>
		<signal name="jumped">
			<description>
				The player left the ground by jumping.
			</description>
		</signal>
		<signal name="landed">
			<param index="0" name="fall_velocity" type="float" />
			<description>
				The player landed. [param fall_velocity] is negative, in metres a second.
			</description>
		</signal>
		<signal name="movement_state_changed">
			<param index="0" name="old" type="int" enum="SUCCController.MovementState" />
			<param index="1" name="new" type="int" enum="SUCCController.MovementState" />
			<description>
				[member movement_state] changed.
			</description>
		</signal>
	</signals>
</class>
