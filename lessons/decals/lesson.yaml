topic: decals

steps:
  box:
    figure: camera
    controls: [size, depth, keep]
    code: [core/decals/Decal#facing, core/decals/Decal#worldFromDecal, core/decals/Decal#uv]
  quad:
    figure: camera
    controls: [lift, size]
    code: [core/decals/DecalDraws#quad]
  redraw:
    figure: camera
    controls: [size, range]
    code: [core/decals/DecalDraws#redrawn, core/decals/DecalShader#shade]
  clip:
    figure: camera
    controls: [size, depth]
    code: [core/decals/DecalDraws#clipped, core/decals/DecalClipper#clip]
  bias:
    figure: camera
    controls: [bias, slopeBias]
    code: [core/decals/DecalVertexShader#shade, core/decals/DecalDraws#painted]
  depth:
    figure: camera
    controls: [size, depth]
    code: [core/decals/DecalDraws#fromDepth, core/decals/DepthDecalShader#findSurface, core/decals/DepthDecalShader#unproject]
  stretch:
    figure: camera
    controls: [aim, steepest, depth]
    code: [core/decals/Decal#stretchOn, core/decals/DecalSettings#fade]
  compare:
    figure: camera
    controls: [way, size, keep]
    code: [core/decals/DecalDraws#decal, core/decals/DecalCost#of]

presets:
  four-blocks:
    set: {click: [320.5, 290.5]}
    scene:
      version: 1
      convention: direct3d
      viewport: {width: 640, height: 480}
      camera: {eye: [22, 29, -117], target: [33, 13.2, -94], fovY: 42, near: 1, far: 700}
      objects: []
  rim:
    set: {click: [320.5, 240.5]}
    scene:
      version: 1
      convention: direct3d
      viewport: {width: 640, height: 480}
      camera: {eye: [20, 48, -80], target: [48, 36, -80], fovY: 42, near: 2, far: 700}
      objects: []
  cliff:
    set: {click: [320.5, 240.5]}
    scene:
      version: 1
      convention: direct3d
      viewport: {width: 640, height: 480}
      camera: {eye: [20, 34, -120], target: [46, 24, -82], fovY: 42, near: 2, far: 700}
      objects: []
  model:
    set: {click: [370.5, 250.5], size: 7, depth: 4}
    scene:
      version: 1
      convention: direct3d
      viewport: {width: 640, height: 480}
      camera: {eye: [17, 25, -38], target: [3, 4, 0], fovY: 42, near: 2, far: 700}
      objects:
        - {name: car, model: car, rotation: {axis: [0, 1, 0], degrees: 130}, scale: [9, 9, 9]}

mistakes:
  z-fighting: {witness: four-blocks, code: [topics/terrain/decals/DecalMistakes#noBias]}
  floating: {witness: rim, code: [topics/terrain/decals/DecalMistakes#liftedClear]}
  stretching: {witness: cliff, code: [topics/terrain/decals/DecalMistakes#straightDown]}
