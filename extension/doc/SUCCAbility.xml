<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCAbility" inherits="Node">
	<brief_description>
		A mechanic, such as a dash, that is part of a character's tick and so is predicted online.
	</brief_description>
	<description>
		Extend it, define its hooks, and add it as a child of a [SUCCController]. A character's own hooks run first, and then those of its abilities in tree order, up to 16. Every peer needs the same ones in the same order.
		[code]addons/SUCC/abilities[/code] has seven to use or to copy. Under a [SUCCPawn] an ability only emits its signals.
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
		<method name="_gather_input" qualifiers="virtual">
			<return type="void" />
			<param index="0" name="input" type="SUCCInput" />
			<description>
				Define it to change a new tick's [param input] after the keys are read. It runs once, only on the peer that plays the character, and what it leaves is sent to the server. So it may read anything.
			</description>
		</method>
		<method name="announce" qualifiers="vararg">
			<return type="void" />
			<description>
				Takes one of the script's own signals and up to four arguments, as in [code]announce(dashed, direction)[/code]. The arguments are bools, numbers or vectors. Called from a hook, it emits the signal once on every peer, after the tick, however often that tick is replayed.
			</description>
		</method>
		<method name="consume">
			<return type="void" />
			<param index="0" name="input" type="SUCCInput" />
			<description>
				Releases the ability's button in [param input], so that neither a later ability nor the movement acts on it in this tick.
			</description>
		</method>
		<method name="is_just_pressed">
			<return type="bool" />
			<param index="0" name="input" type="SUCCInput" />
			<description>
				Whether the button of [member action] is down in [param input], and was not in the tick before.
			</description>
		</method>
		<method name="is_pressed">
			<return type="bool" />
			<param index="0" name="input" type="SUCCInput" />
			<description>
				Whether the button of [member action] is down in [param input].
			</description>
		</method>
	</methods>
	<members>
		<member name="action" type="String" setter="set_action" getter="get_action" default="&quot;&quot;">
			The Input Map action that works the ability. It gets a bit of [member SUCCInput.buttons], which abilities with the same action share. [code]jump[/code], [code]crouch[/code], [code]sprint[/code] and [code]walk[/code] mean those controls. Left empty, a shipped ability uses its own.
		</member>
		<member name="enabled" type="bool" setter="set_enabled" getter="get_enabled" default="true">
			Whether the hooks run. It is part of the state, so online it is the server's to set.
		</member>
		<member name="player" type="SUCCController" setter="" getter="get_player">
			The parent, if that is a controller.
		</member>
		<member name="predicted_properties" type="PackedStringArray" setter="set_predicted_properties" getter="get_predicted_properties" default="PackedStringArray()">
			The script's variables that are part of the state: snapshots save and restore them, the server corrects them, and other peers' copies show them. Each is a bool, a number, a vector, a [Quaternion] or a [Color]. Those of a character and its abilities may take 288 bytes in all, of which a bool takes 2, a number 9 and a [Vector3] 13. Assign the whole list: appending to it changes a copy.
		</member>
	</members>
</class>
