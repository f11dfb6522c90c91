topic: acceleration

steps:
  triangles:
    controls: [click]
    code: [core/geometry/TriangleSearch#everyTriangle]
  sphere:
    controls: [click]
    code: [core/picking/Strategy#letsThrough, core/geometry/RaySphere#test]
  box:
    controls: [click]
    code: [core/geometry/RayBox#test, core/geometry/RayBox#inside, core/geometry/RayBox#hits]
  bvh:
    controls: [visit, click]
    code: [core/geometry/Bvh#walk, core/geometry/Bvh#queueChildren]
  compare:
    controls: [click]
    code: [core/picking/Strategy#cost]
  octree:
    controls: [cell, rocks]
    code: [core/geometry/Octree#nearest, core/geometry/Octree#cell]
  moving:
    controls: [drift, rocks]
    code: [core/picking/OctreePicker#treeOf, core/picking/OctreePicker#pick]

presets:
  knot:
    set: {click: [488.5, 299.5]}
    scene: &knot
      version: 1
      convention: direct3d
      viewport: &window {width: 800, height: 600}
      camera: &camera {eye: [3, 6.5, -11.5], target: [0, 3.3, 0], fovY: 42, near: 1, far: 40}
      objects:
        - {name: knot, model: knot, position: [0, 3.6, 0]}
  car:
    set: {click: [430.5, 300.5]}
    scene: &car
      version: 1
      convention: direct3d
      viewport: *window
      camera: *camera
      objects:
        - {name: car, model: car, position: [0, 1.6, 0], rotation: {axis: [0, 1, 0], degrees: 125}, scale: [2, 2, 2]}
  overlapping-leaves:
    set: {click: [350.5, 210.5]}
    scene: *car
  drifting-boulder:
    set: {click: [345.5, 300.5]}
    scene: *knot

mistakes:
  first-leaf-wins: {witness: overlapping-leaves, code: [topics/acceleration/AccelerationMistakes#firstLeaf]}
  stale-bounds: {witness: drifting-boulder, code: [topics/acceleration/AccelerationMistakes#withStaleBounds]}
