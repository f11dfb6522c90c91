topic: shadow-maps

steps:
  depth-pass:
    figure: map
    controls: [size, fit, lamp]
    code: [core/shading/ShadowMap#render, core/shading/ShadowMap#viewFrom]
  light-space:
    controls: [sun]
    code: [core/shading/ShadowLookup#toLightSpace]
  divide:
    controls: [lamp]
    code: [core/shading/ShadowLookup#toLightSpace]
  uv:
    figure: diagram
    controls: [fit]
    code: [core/shading/ShadowLookup#toUv, core/shading/ShadowLookup#outside]
  texel:
    figure: camera
    controls: [size, bits]
    code: [core/shading/ShadowLookup#visibility, core/shading/ShadowLookup#stored]
  test:
    figure: camera
    controls: [click, cull]
    code: [core/shading/ShadowLookup#isLit, core/shading/ShadowScore#exact]
  bias:
    figure: diagram
    controls: [slopeBias, bias, normalOffset]
    code: [core/shading/ShadowLookup#visibility, core/shading/ShadowMap#render]
  pcf:
    figure: camera
    controls: [kernel, size]
    code: [core/shading/ShadowLookup#filter]
  score:
    figure: camera
    controls: [size, slopeBias, paint]
    code: [core/shading/ShadowScore#exact, core/shading/ShadowScore#mark]
  wipe:
    figure: camera
    controls: [vary, "{{vary}}", "other.{{vary}}", paint]
    code: [core/shading/ShadowMap#render, core/shading/ShadowLookup#filter]

presets:
  street:
    set: {click: [196.5, 329.5]}
    scene: &street
      version: 1
      convention: direct3d
      viewport: {width: 640, height: 480}
      camera: {eye: [1, 5.5, -8.6], target: [0, 0.6, 0], fovY: 42, near: 1, far: 40}
      objects:
        - {name: car, model: car, position: [1.2, 0, -1.2], rotation: {axis: [0, 1, 0], degrees: 130}}
        - {name: house, model: house, position: [-2.2, 0, 2.6], rotation: {axis: [0, 1, 0], degrees: -35}, scale: [1.2, 1.2, 1.2]}
        - {name: tree, model: tree, position: [2.2, 0, 3], scale: [1.1, 1.1, 1.1]}
        - {name: cone, model: cone, position: [-2, 0, -1.6]}
        - {name: floor, model: floor, scale: [5.5, 1, 5.5]}
  open-ground:
    set: {click: [250.5, 440.5], size: 256, kernel: 1, wipe: 0.33}
    scene: *street
  coarse:
    set: {click: [199.5, 324.5], size: 128, kernel: 5}
    scene: *street
  contact:
    set: {click: [199.5, 332.5], size: 1024}
    scene: *street
  spot:
    set: {click: [193.5, 339.5], lamp: spot}
    scene: *street
  small-frustum:
    set: {click: [560.5, 440.5], fit: 0.4}
    scene: *street

mistakes:
  acne: {witness: open-ground, code: [topics/shadowmaps/ShadowMistakes#noBias]}
  peter-panning: {witness: contact, code: [topics/shadowmaps/ShadowMistakes#hugeBias]}
  filtered-before-comparing: {witness: coarse, code: [topics/shadowmaps/ShadowMistakes#FilteredFirst.filter]}
  v-not-flipped: {witness: street, code: [topics/shadowmaps/ShadowMistakes#VNotFlipped.toUv]}
  dark-outside-map: {witness: small-frustum, code: [topics/shadowmaps/ShadowMistakes#DarkOutside.outside]}
