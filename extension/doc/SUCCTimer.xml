<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCTimer" inherits="Node">
	<brief_description>
		Times one player through a course, and records each run.
	</brief_description>
	<description>
		Make it a child of a [SUCCController], or set [member player], and give it [SUCCVolume]s for a [member start] and a [member finish]. The clock runs from when the hull leaves the start until it touches the finish, having touched each checkpoint in order. Coming back into the start ends the attempt.
		It counts the player's ticks, and the share of the tick at which each volume was met, so a time depends on neither the frame rate nor where the ticks fall. A replay takes the clock back with it.
		The [SUCCSpeedHUD] shows it, and a [SUCCGhost] can race it.
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="load_position">
			<return type="bool" />
			<description>
				Puts the player and the clock back as they were at [method save_position], and marks a run that was under way then as [member practice]. Returns [code]false[/code] if no position has been saved. Under a [SUCCNetSync], call it on the server.
			</description>
		</method>
		<method name="reset">
			<return type="void" />
			<description>
				Ends the attempt. The best run and the saved position stay.
			</description>
		</method>
		<method name="save_position">
			<return type="void" />
			<description>
				Keeps the player's whole state and the clock, to practise from. Saving alone does not mark the run.
			</description>
		</method>
		<method name="verify">
			<return type="Dictionary" />
			<param index="0" name="run" type="SUCCRun" />
			<description>
				Is [method SUCCRun.verify] on this timer's player, for a run that must get its time and its splits from this course. It must also have begun with the speed, gravity and friction scales that the player has now, and the same abilities enabled.
			</description>
		</method>
	</methods>
	<members>
		<member name="best_run" type="SUCCRun" setter="set_best_run" getter="get_best_run">
			The run to beat. A faster one that is not practice takes its place. Set it to one that you saved, or to [code]null[/code] after a change of the rules.
		</member>
		<member name="checkpoints" type="Node" setter="set_checkpoints" getter="get_checkpoints">
			A node whose [SUCCVolume]s, at any depth and in tree order, are the checkpoints. The start and the finish may be among them, and are left out. Up to 255 count.
		</member>
		<member name="differences" type="Array" setter="" getter="get_differences">
			Each of [member splits] less the best run's, and after the finish the time less the one that was to be beaten. Below 0 is ahead. It is empty with no best run. Read-only.
		</member>
		<member name="finish" type="SUCCVolume" setter="set_finish" getter="get_finish">
			Where the clock stops. For laps it may be the start.
		</member>
		<member name="last_run" type="SUCCRun" setter="" getter="get_last_run">
			The last run that finished, or [code]null[/code]. Read-only.
		</member>
		<member name="max_start_speed" type="float" setter="set_max_start_speed" getter="get_max_start_speed" default="0.0">
			The most horizontal speed, in metres a second, that the player may have in the start and on leaving it. With 0 there is no cap. It is part of the tick, so give the owner's copy of a networked character the same timer.
		</member>
		<member name="player" type="SUCCController" setter="set_player" getter="get_player">
			The player to time. With [code]null[/code] it is the one above the timer in the tree.
		</member>
		<member name="practice" type="bool" setter="" getter="get_practice">
			Whether this attempt has used [method load_position] or noclip. It then cannot be the best run, and does not verify. Read-only.
		</member>
		<member name="splits" type="Array" setter="" getter="get_splits">
			This attempt's time at each checkpoint so far, in seconds. Read-only.
		</member>
		<member name="start" type="SUCCVolume" setter="set_start" getter="get_start">
			The clock starts as the player moves out of it. Being put somewhere else by a script does not start it.
		</member>
		<member name="state" type="int" setter="" getter="get_state" enum="SUCCTimer.State">
			How far the attempt has got. Read-only.
		</member>
		<member name="time" type="float" setter="" getter="get_time">
			The seconds from the start to the end of the last tick, or to the finish. Read-only.
		</member>
	</members>
	<signals>
		<signal name="checkpoint_reached">
			<param index="0" name="index" type="int" />
			<param index="1" name="time" type="float" />
			<description>
				Emitted as the player touches the next checkpoint. They count from 0.
			</description>
		</signal>
		<signal name="finished">
			<param index="0" name="run" type="SUCCRun" />
			<param index="1" name="is_best" type="bool" />
			<description>
				Emitted at the finish. If [param is_best], [member best_run] is already this run.
			</description>
		</signal>
		<signal name="started">
			<description>
				Emitted as the player leaves the start.
			</description>
		</signal>
	</signals>
	<constants>
		<constant name="IDLE" value="0" enum="State">
			The player has not come to the start.
		</constant>
		<constant name="READY" value="1" enum="State">
			The player is in the start.
		</constant>
		<constant name="RUNNING" value="2" enum="State">
			The clock is running.
		</constant>
		<constant name="FINISHED" value="3" enum="State">
			The clock has stopped, and holds the time until the next attempt.
		</constant>
	</constants>
</class>
