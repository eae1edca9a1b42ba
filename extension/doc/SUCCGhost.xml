<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCGhost" inherits="Node3D">
	<brief_description>
		Plays a recorded run, as a ghost or through its eyes.
	</brief_description>
	<description>
		Add [code]addons/SUCC/scenes/succ_ghost.tscn[/code], which has a see-through model, and set [member run]. The node goes where the player's feet went, in global space, and turns as it did.
		It plays stored positions, to within a millimetre, so it is right whatever has become of the level or the rules. It has no body: it blocks nothing and sets nothing off.
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="get_eye_transform">
			<return type="Transform3D" />
			<description>
				Returns the eye in global space, with stairs smoothed and no bob or roll.
			</description>
		</method>
		<method name="seek">
			<return type="void" />
			<param index="0" name="time" type="float" />
			<description>
				Goes at once to that many seconds into the run, or to its nearer end. It takes as long in a long run as in a short one.
			</description>
		</method>
	</methods>
	<members>
		<member name="crouched" type="bool" setter="" getter="get_crouched">
			Whether the player was crouched at this moment. Read-only.
		</member>
		<member name="first_person" type="bool" setter="set_first_person" getter="get_first_person" default="false">
			Shows the run through the ghost's eyes, with the field of view of the camera that was current, and hides [member model]. Turning it off gives that camera the view back.
		</member>
		<member name="loop" type="bool" setter="set_loop" getter="get_loop" default="false">
			Starts again after the end. Otherwise the ghost waits there.
		</member>
		<member name="model" type="NodePath" setter="set_model" getter="get_model" default="NodePath(&quot;&quot;)">
			A [Node3D] under the ghost, one metre each way and standing on its origin. It is scaled to the hull, and hidden while there is no run.
		</member>
		<member name="on_floor" type="bool" setter="" getter="get_on_floor">
			Whether the player was on the ground at this moment. Read-only.
		</member>
		<member name="playing" type="bool" setter="set_playing" getter="get_playing" default="true">
			Turn it off to pause.
		</member>
		<member name="run" type="SUCCRun" setter="set_run" getter="get_run">
			The run to play. Another one starts from its beginning.
		</member>
		<member name="speed" type="float" setter="set_speed" getter="get_speed" default="1.0">
			How fast it plays, from -1000 to 1000. Below 0 it plays backward.
		</member>
		<member name="tick" type="int" setter="" getter="get_tick">
			The tick that is being shown, for [method SUCCRun.get_input]. Read-only.
		</member>
		<member name="time" type="float" setter="" getter="get_time">
			How many seconds into the run it is. Read-only: see [method seek].
		</member>
		<member name="timer" type="SUCCTimer" setter="set_timer" getter="get_timer">
			A timer to race. The ghost then plays that timer's best run, in step with its clock, and waits on the start line between runs. [member playing], [member speed] and [member loop] do nothing meanwhile.
		</member>
		<member name="velocity" type="Vector3" setter="" getter="get_velocity">
			How fast the player moved at this moment, in metres a second, whatever [member speed] is. Read-only.
		</member>
	</members>
	<signals>
		<signal name="finished">
			<description>
				Emitted as play reaches the end of the run, or its beginning when playing backward.
			</description>
		</signal>
	</signals>
</class>
