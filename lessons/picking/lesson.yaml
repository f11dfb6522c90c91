topic: picking

steps:
  screen:
    controls: [click, viewport.x, viewport.width, viewport.maxDepth]
    code: [core/math/Viewport#screenFromNdc, core/picking/Picker#rayThrough]
  ndc:
    controls: [click, near, far]
    code: [core/math/Viewport#toNdc, core/math/Viewport#fractionOf]
  view:
    controls: [projection, fovY, orthoHeight, viewport.width]
    code: [core/math/Lens#Perspective.viewRay, core/math/Lens#Orthographic.viewRay, core/picking/Picker#viewRay]
  world:
    controls: [eye, target]
    code: [core/math/Ray#transformed, core/math/Camera#worldFromView, core/picking/Picker#worldRay]
  local:
    controls: [object, "{{object}}.degrees", "{{object}}.scale"]
    code: [core/math/Placement#localFromWorld, core/picking/Picker#localRay, core/picking/Picker#test]
  aabb:
    controls: [object, volume, slabs]
    code: [core/geometry/RayBox#test, core/geometry/RayBox#slab, core/geometry/RayBox#inside, core/geometry/RayBox#hits, core/geometry/RaySphere#test]
  triangle:
    controls: [object, click]
    code: [core/geometry/MollerTrumbore#test, core/geometry/MollerTrumbore#verdict, core/geometry/WatertightRay#hit]
  nearest:
    controls: [object, "{{object}}.position", "{{object}}.visible"]
    code: [core/picking/Picker#nearestObject, core/picking/ObjectTest#hit, core/picking/Picker#beats, core/picking/Reprojection#of]

presets:
  street:
    set: {click: [525.5, 368.5]}
    scene:
      version: 1
      convention: direct3d
      viewport: &window {width: 800, height: 600}
      camera: {eye: [2, 3, -8], target: [0, 1.8, 1], fovY: 45, near: 4, far: 16}
      objects: &street
        - {name: car, model: car, position: [0.9, 0, -0.7], rotation: {axis: [0, 1, 0], degrees: 130}, scale: [1.1, 1.1, 1.1]}
        - {name: house, model: house, position: [-3, 0, 3], rotation: {axis: [0, 1, 0], degrees: -35}, scale: [1.3, 1.3, 1.3]}
        - {name: tree, model: tree, position: [2, 0, 2.3], scale: [1.5, 1.3, 1.5]}
        - {name: cone, model: cone, position: [-1.7, 0, -1.6]}
  book:
    set: {click: [450.5, 280.5]}
    scene:
      version: 1
      convention: direct3d
      viewport: *window
      camera: {eye: [5, 4, -15], target: [0, 1, 0], fovY: 45, near: 1, far: 1000}
      objects:
        - {name: car, model: car, position: [0, -1.4, 0], rotation: {axis: [0, 1, 0], degrees: 180}, scale: [2.7, 2.7, 2.7]}
  overlap:
    set: {click: [452.5, 268.5]}
    scene:
      version: 1
      convention: direct3d
      viewport: *window
      camera: {eye: [1, 3.5, -9], target: [0, 1.6, 0], fovY: 45, near: 3, far: 18}
      objects:
        - {name: crate, model: cube, position: [1, 2, 4], rotation: {axis: [0, 1, 0], degrees: 30}, scale: [2.4, 2, 1.5]}
        - {name: ball, model: sphere, position: [0.75, 2.4, -3], scale: [0.5, 0.5, 0.5]}
        - {name: ring, model: torus, position: [-0.6, 1.7, 0], rotation: {axis: [1, 0, 0.3], degrees: 70}, scale: [1.6, 1, 1.1]}
        - {name: rocket, model: rocket, position: [-3.4, 0, 1], scale: [-1, 1.4, 1]}
  offset-viewport:
    set: {click: [654.5, 366.5]}
    scene:
      version: 1
      convention: direct3d
      viewport: {x: 160, y: 90, width: 800, height: 450}
      camera: {eye: [2, 3, -8], target: [0, 1.8, 1], fovY: 45, near: 4, far: 16}
      objects: *street
  orthographic:
    set: {click: [505.5, 360.5]}
    scene:
      version: 1
      convention: direct3d
      viewport: *window
      camera: {eye: [2, 3, -8], target: [0, 1.8, 1], orthoHeight: 7.5, near: 4, far: 16}
      objects: *street
  clip-planes:
    set: {click: [400.5, 310.5], object: ball}
    scene:
      version: 1
      convention: direct3d
      viewport: *window
      camera: {eye: [0, 2.5, -9], target: [0, 1, 0], fovY: 45, near: 5, far: 14}
      objects:
        - {name: car, model: car, rotation: {axis: [0, 1, 0], degrees: 115}}
        - {name: ball, model: sphere, position: [0, 1.9, -5.8], scale: [0.5, 0.5, 0.5]}
        - {name: tree, model: tree, position: [-3.5, 0, 4.4], scale: [1.3, 1.3, 1.3]}
        - {name: house, model: house, position: [3, 0, 8], scale: [1.3, 1.3, 1.3]}
  behind:
    set: {click: [420.5, 305.5], object: rocket}
    scene:
      version: 1
      convention: direct3d
      viewport: *window
      camera: {eye: [0, 1.6, -6], target: [0, 1, 0], fovY: 45, near: 2, far: 10}
      objects:
        - {name: car, model: car, rotation: {axis: [0, 1, 0], degrees: 115}}
        - {name: rocket, model: rocket, position: [0, 0, -9]}

mistakes:
  ray-reused: {witness: overlap, code: [topics/picking/ObjectMistakes#RayReused.localRay], uncovers: last-hit-wins}
  last-hit-wins: {witness: overlap, code: [topics/picking/ObjectMistakes#LastHitWins.beats], uncovers: local-distance-compared}
  local-distance-compared: {witness: overlap, code: [topics/picking/ObjectMistakes#LocalDistanceCompared.beats]}
  y-not-flipped: {witness: street, code: [topics/picking/RayMistakes#YNotFlipped.toNdc]}
  y-bracket-slip: {witness: street, code: [topics/picking/RayMistakes#YBracketSlip.toNdc]}
  viewport-offset-ignored: {witness: offset-viewport, code: [topics/picking/RayMistakes#ViewportOffsetIgnored.toNdc]}
  pixel-ratio: {witness: street, code: [topics/picking/RayMistakes#PixelRatio.toNdc]}
  aspect-ignored: {witness: offset-viewport, code: [topics/picking/RayMistakes#AspectIgnored.viewRay]}
  full-angle: {witness: street, code: [topics/picking/RayMistakes#FullAngle.viewRay]}
  wrong-handedness: {witness: behind, code: [topics/picking/RayMistakes#WrongHandedness.viewRay]}
  ortho-ray-from-eye: {witness: orthographic, code: [topics/picking/RayMistakes#OrthoRayFromEye.viewRay]}
  view-not-inverted: {witness: street, code: [topics/picking/RayMistakes#ViewNotInverted.worldRay]}
  direction-as-point: {witness: street, code: [topics/picking/RayMistakes#DirectionAsPoint.worldRay]}
  behind-accepted: {witness: behind, code: [topics/picking/ObjectMistakes#BehindAccepted.meetsBounds, topics/picking/ObjectMistakes#BehindAccepted.drawnRange]}
  clip-planes-ignored: {witness: clip-planes, code: [topics/picking/ObjectMistakes#ClipPlanesIgnored.drawnRange]}
