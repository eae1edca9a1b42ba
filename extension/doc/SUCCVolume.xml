<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCVolume" inherits="Area3D">
	<brief_description>
		Water, a ladder or a push for a [SUCCController].
	</brief_description>
	<description>
		Give it one or more [CollisionShape3D] children, as for any [Area3D]. A concave shape is filled as its convex hull.
		It acts on a player whose collision mask has one of its layers, or whose layer is in its mask. The default layers do both.
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="get_setup_warnings">
			<return type="PackedStringArray" />
			<description>
				The warnings that the scene dock shows for this node. See [method SUCCController.get_setup_warnings].
			</description>
		</method>
	</methods>
	<members>
		<member name="kind" type="int" setter="set_kind" getter="get_kind" enum="SUCCVolume.Kind" default="0">
			What the volume does to a player.
		</member>
		<member name="push_velocity" type="Vector3" setter="set_push_velocity" getter="get_push_velocity" default="Vector3(0, 25, 0)">
			The push of a [constant KIND_PUSH] volume, in metres a second along the node's own axes.
		</member>
	</members>
	<constants>
		<constant name="KIND_WATER" value="0" enum="Kind">
			The player swims in it.
		</constant>
		<constant name="KIND_LADDER" value="1" enum="Kind">
			The player climbs it. Make it a thin box against a wall. It is solid in Quake 2 and Source, and does nothing in NetQuake, QuakeWorld and Quake 3.
		</constant>
		<constant name="KIND_PUSH" value="2" enum="Kind">
			In the Quakes it sets the velocity to [member push_velocity], as a jump pad does. In GoldSrc and Source it carries the player at that velocity, on top of its own.
		</constant>
	</constants>
</class>
