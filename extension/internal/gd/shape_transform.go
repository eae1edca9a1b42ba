package gd

var shapeOwnerTransform = bind("CollisionObject3D", "shape_owner_get_transform", 1965739696)

// ShapeTransform is where a CollisionObject3D has put its shape of that index.
func (o Object) ShapeTransform(index int) Transform {
	return ask[Transform](nil, shapeOwnerTransform, o, o.OwnerOfShape(nil, index), 0)
}
