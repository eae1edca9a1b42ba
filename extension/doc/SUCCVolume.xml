<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCVolume" inherits="Area3D">
	<brief_description>
		Water, a ladder, a push, a trigger, a teleporter or a jump pad for a [SUCCController].
	</brief_description>
	<description>
		Give it one or more [CollisionShape3D] children, as for any [Area3D]. A concave shape is filled as its convex hull.
		It acts on a player whose collision mask has one of its layers, or whose layer is in its mask. The default layers do both.
		It is tested along the whole path of the hull, inside the tick. So no speed skips it, it works in a [method SUCCController.simulate] loop, and it is predicted online.
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="_player_entered" qualifiers="virtual">
			<return type="void" />
			<param index="0" name="player" type="SUCCController" />
			<param index="1" name="fraction" type="float" />
			<description>
				Called as [signal player_entered] is, but in every tick: on the owner, on the server and in replays. Use it for what changes the movement, such as the player's velocity, scales or predicted properties. It comes after the move and before [method SUCCController._after_move].
			</description>
		</method>
		<method name="_player_exited" qualifiers="virtual">
			<return type="void" />
			<param index="0" name="player" type="SUCCController" />
			<param index="1" name="fraction" type="float" />
			<description>
				The hook of [signal player_exited]. See [method _player_entered].
			</description>
		</method>
		<method name="get_setup_warnings">
			<return type="PackedStringArray" />
			<description>
				The warnings that the scene dock shows for this node. See [method SUCCController.get_setup_warnings].
			</description>
		</method>
	</methods>
	<members>
		<member name="has_push_velocity" type="bool" setter="set_has_push_velocity" getter="get_has_push_velocity" default="false">
			Whether [member push_velocity] has been set. Godot saves it for you. In a scene file without it, water is still.
		</member>
		<member name="kind" type="int" setter="set_kind" getter="get_kind" enum="SUCCVolume.Kind" default="0">
			What the volume does to a player.
		</member>
		<member name="portal" type="bool" setter="set_portal" getter="get_portal" default="false">
			Makes a [constant KIND_TELEPORT] seamless. The player comes out placed, moving and looking relative to [member target] as it was relative to this node. Only the turn about the vertical counts.
		</member>
		<member name="push_velocity" type="Vector3" setter="set_push_velocity" getter="get_push_velocity" default="Vector3(0, 0, 0)">
			The current of a [constant KIND_WATER], and the velocity of a [constant KIND_PUSH] or of a [constant KIND_LAUNCH] that has no [member target], in metres a second along the node's own axes. Until it is set, water is still and the others have 25 upward.
		</member>
		<member name="target" type="Node3D" setter="set_target" getter="get_target">
			Where a [constant KIND_TELEPORT] puts the feet, or the top of the arc that a [constant KIND_LAUNCH] sends them through. While it is freed or outside the tree, the volume is only a trigger.
		</member>
	</members>
	<signals>
		<signal name="player_entered">
			<param index="0" name="player" type="SUCCController" />
			<param index="1" name="fraction" type="float" />
			<description>
				The hull has touched the volume, after [param fraction] of the tick. It is 0 for a player that starts inside or is put there by a script. It fires once, on each peer that runs the player's ticks.
			</description>
		</signal>
		<signal name="player_exited">
			<param index="0" name="player" type="SUCCController" />
			<param index="1" name="fraction" type="float" />
			<description>
				The hull has left the volume, after [param fraction] of the tick. It also fires, with 0, when the player is mounted or either node leaves the tree.
			</description>
		</signal>
	</signals>
	<constants>
		<constant name="KIND_WATER" value="0" enum="Kind">
			The player swims in it.
		</constant>
		<constant name="KIND_LADDER" value="1" enum="Kind">
			The player climbs it. Make it a thin box against a wall. It is solid under every engine but GoldSrc.
		</constant>
		<constant name="KIND_PUSH" value="2" enum="Kind">
			In the Quakes it sets the velocity to [member push_velocity], as a jump pad does. In GoldSrc and Source it carries the player at that velocity, on top of its own.
		</constant>
		<constant name="KIND_TRIGGER" value="3" enum="Kind">
			It only has the signals and hooks.
		</constant>
		<constant name="KIND_TELEPORT" value="4" enum="Kind">
			It sends a player who enters to [member target], facing along its -Z, with the engine's own exit speed. See also [member portal]. A player who comes out inside another teleport stays there until it leaves and enters again.
		</constant>
		<constant name="KIND_LAUNCH" value="5" enum="Kind">
			It throws a player who enters through [member target], or else at [member push_velocity], alike under every preset.
		</constant>
	</constants>
</class>
