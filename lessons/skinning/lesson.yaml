topic: skinning

steps:
  weights:
    figure: camera
    controls: &posing [joint, "{{joint}}.bend", "{{joint}}.twist", clip, time, paint, vertex]
    code: [core/skinning/Influences#Builder.vertex]
  hierarchy:
    controls: *posing
    code: [core/skinning/Rig#modelFromNodes, core/skinning/Clip#Channel.at]
  transform:
    controls: *posing
    code: [core/skinning/Blender#skinningMatrix]
  dual:
    controls: *posing
    code: [core/math/DualQuaternion#of, core/math/DualQuaternion#translation, core/skinning/SplitMatrix#of]
  screw:
    controls: *posing
    code: [core/math/DualQuaternion#screw]
  sign:
    figure: diagram
    controls: *posing
    code: [core/skinning/Blender#sign]
  blend:
    figure: diagram
    controls: *posing
    code: [core/skinning/Blender#dualQuaternions]
  normalise:
    figure: diagram
    controls: *posing
    code: [core/skinning/Blender#normalised]
  move:
    controls: *posing
    code: [core/skinning/Blender#moved, core/math/DualQuaternion#rotate, core/math/DualQuaternion#transform]
  matrices:
    figure: camera
    controls: *posing
    code: [core/skinning/Blender#blended]
  measure:
    figure: diagram
    controls: [measure, against, joint, "{{joint}}.bend", "{{joint}}.twist"]
    code: [core/skinning/Limb#absolute, core/geometry/Mesh#volumeAbout]

presets:
  twist:
    set: {click: [330.5, 258.5], clip: rest, joint: elbow, elbow.twist: 140, elbow.bend: 24, vertex: 513}
    scene: &limb
      version: 1
      convention: direct3d
      viewport: &window {width: 640, height: 480}
      camera: {eye: [0.8, 1.6, -7.4], target: [0, 0.3, 0], fovY: 36, near: 0.5, far: 60}
      objects:
        - {name: limb, model: limb, scale: [1, 1, -1]}
  candy-wrapper:
    set: {clip: rest, joint: elbow, elbow.twist: 180, vertex: 513}
    scene: *limb
  bend:
    set: {clip: rest, joint: elbow, elbow.bend: 105, against: bend, measure: bulge, vertex: 503}
    scene: *limb
  both-joints:
    set: {clip: rest, joint: elbow, shoulder.twist: 160, elbow.twist: 60, vertex: 513}
    scene: *limb
  raised:
    set: {click: [372.5, 150.5], clip: rest, joint: elbow, shoulder.bend: 15, elbow.bend: 50}
    scene: *limb
  pruned:
    set: {clip: rest, joint: elbow, shoulder.bend: 25, elbow.bend: -30, vertex: 413}
    scene: *limb
  character:
    set: {clip: wave, time: 0.1, joint: left elbow, vertex: 1203}
    scene:
      version: 1
      convention: direct3d
      viewport: *window
      camera: {eye: [1.5, 2.8, -6.6], target: [0, 1.9, 0], fovY: 36, near: 0.5, far: 60}
      objects:
        - {name: sailor, model: character, scale: [1, 1, -1]}

mistakes:
  no-sign-test: {witness: both-joints, code: [topics/skinning/SkinMistakes#NoSignTest.sign]}
  not-normalised: {witness: twist, code: [topics/skinning/SkinMistakes#NotNormalised.normalised]}
  inverse-bind-forgotten: {witness: character, code: [topics/skinning/SkinMistakes#InverseBindForgotten.skinningMatrix]}
  product-order: {witness: character, code: [topics/skinning/SkinMistakes#ProductOrder.dualQuaternion]}
  weights-not-one: {witness: pruned, code: [topics/skinning/SkinMistakes#WeightsNotOne.influences]}
  bind-pose-picked: {witness: raised, code: [topics/skinning/SkinMistakes#meshToPick]}
