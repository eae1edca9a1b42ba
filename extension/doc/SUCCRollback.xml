<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCRollback" inherits="Node">
	<brief_description>
		Hands a character's ticks to a rollback addon, such as netfox.
	</brief_description>
	<description>
		Add it as a child of a [SUCCController], which then no longer ticks by itself. This node's multiplayer authority is the peer that plays the character, with the input and the camera, so the controller's own can be the server.
		Have the addon record [member SUCCController.snapshot] as state and [member input] as input, and call the three methods.
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="gather">
			<return type="void" />
			<description>
				Reads the player's keys, or the controller's [member SUCCController.command], into [member input]. Call it before each new tick. It does nothing unless this node is the multiplayer authority.
			</description>
		</method>
		<method name="present">
			<return type="void" />
			<param index="0" name="fraction" type="float" />
			<description>
				Call it on every frame, after the addon's ticks. It shows the eye that [param fraction] of the way from the last tick but one to the last. It also emits the signals that the state has gained, so each fires once on every peer, also on one that never ran the tick.
				What moves the node from here until the next restore or tick is taken for interpolation, and does not move the player.
			</description>
		</method>
		<method name="run_tick">
			<return type="void" />
			<param index="0" name="delta" type="float" />
			<param index="1" name="tick" type="int" />
			<param index="2" name="is_new" type="bool" />
			<description>
				Runs one tick of [member input]. [param tick] is the addon's number for it. Unless [param is_new], it is a replay. If the state is up to 8 ticks behind that number, the skipped ticks are run first, with the last command.
			</description>
		</method>
	</methods>
	<members>
		<member name="input" type="PackedByteArray" setter="set_input" getter="get_input">
			The command for [method run_tick], as from [method SUCCInput.to_bytes]. While it is empty, as on a peer that is never sent it, each tick repeats the command of the one before.
		</member>
	</members>
</class>
