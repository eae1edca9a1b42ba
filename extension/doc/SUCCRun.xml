<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCRun" inherits="Resource">
	<brief_description>
		A recorded run, to show as a ghost or to verify.
	</brief_description>
	<description>
		[method SUCCController.stop_recording] or a [SUCCTimer] makes one. It holds the start, the config, each tick's length and command, whatever the game did to the player between ticks, and a track of positions for a [SUCCGhost]. It holds at most 2,000,000 ticks.
		Save and load your own runs as any resource. A resource file can hold a script, so take a stranger's run only as bytes, through [method from_bytes].
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="find_change">
			<return type="int" />
			<param index="0" name="from_tick" type="int" />
			<description>
				Returns the first tick, from that one on, before which the game changed the player from outside its commands and hooks, or -1. A change of the config or of the tick's length counts too.
			</description>
		</method>
		<method name="from_bytes" qualifiers="static">
			<return type="SUCCRun" />
			<param index="0" name="bytes" type="PackedByteArray" />
			<description>
				Reads what [method to_bytes] gave. Bytes that are cut short, corrupt, of another version or past the limits give an error and [code]null[/code].
			</description>
		</method>
		<method name="get_config">
			<return type="SUCCConfig" />
			<description>
				Returns a new config with the rules that the run began under, and the default look settings.
			</description>
		</method>
		<method name="get_input">
			<return type="SUCCInput" />
			<param index="0" name="tick" type="int" />
			<description>
				Returns a tick's command, as it was after [method SUCCController._gather_input]. Ticks count from 0.
			</description>
		</method>
		<method name="get_state">
			<return type="SUCCMoveState" />
			<param index="0" name="tick" type="int" />
			<description>
				Returns the state that a tick began with, for tick 0 and for those that [method find_change] gives. It is [code]null[/code] for any other, and for changes past the first 16 MB of states.
			</description>
		</method>
		<method name="to_bytes">
			<return type="PackedByteArray" />
			<description>
				Returns the plain form, which can hold no script or object. A blank run's is empty.
			</description>
		</method>
		<method name="verify">
			<return type="Dictionary" />
			<param index="0" name="player" type="SUCCController" />
			<description>
				Runs the commands again on that character, in its level and with its abilities, and then puts the character back as it was. Hooks run as in a replay, and no signal is emitted. Other characters are left out, and moving bodies stand where they are now.
				The result has [code]verified[/code]; [code]time[/code], which is [member time] for a run that verifies and else 0; [code]tick[/code], the first that differs or -1; and [code]reason[/code], in words.
				A run does not verify if the game changed it from outside, if it was edited, or if its config, [member units_per_meter] or abilities are not the character's. A [member timed] run must also get the same times from one of the character's timers: [method SUCCTimer.verify] says which.
			</description>
		</method>
	</methods>
	<members>
		<member name="data" type="PackedByteArray" setter="set_data" getter="get_data" default="PackedByteArray()">
			What is saved: the same as [method to_bytes].
		</member>
		<member name="duration" type="float" setter="" getter="get_duration">
			The length of all the ticks, in seconds. Read-only.
		</member>
		<member name="lead_in" type="float" setter="" getter="get_lead_in">
			The seconds from the first tick until the timer started. It is 0 unless [member timed]. Read-only.
		</member>
		<member name="practice" type="bool" setter="" getter="get_practice">
			Whether the timer marked the run as practice. Such a run does not verify. Read-only.
		</member>
		<member name="splits" type="Array" setter="" getter="get_splits">
			The timer's time at each checkpoint, in seconds. Read-only.
		</member>
		<member name="tick_count" type="int" setter="" getter="get_tick_count">
			How many ticks there are. It is 0 for a blank run. Read-only.
		</member>
		<member name="tick_length" type="float" setter="" getter="get_tick_length">
			The first tick's length, in seconds. In a run that verifies, every tick has it. Read-only.
		</member>
		<member name="time" type="float" setter="" getter="get_time">
			The time that the run claims, in seconds: the timer's if it is [member timed], and else [member duration]. Read-only.
		</member>
		<member name="timed" type="bool" setter="" getter="get_timed">
			Whether a timer made the run. Read-only.
		</member>
		<member name="units_per_meter" type="float" setter="" getter="get_units_per_meter">
			The character's [member SUCCController.units_per_meter] at the start. Read-only.
		</member>
	</members>
</class>
