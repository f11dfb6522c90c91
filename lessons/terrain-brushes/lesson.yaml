topic: terrain-brushes

steps:
  pick:
    figure: camera
    controls: &brush ["{{tool}}.size", "{{tool}}.strength", "{{tool}}.falloff", "{{tool}}.mask", "{{tool}}.layer"]
    code: [core/terrain/Ground#nearest, core/brushes/Dab#onTo]
  volume:
    controls: ["{{tool}}.size", tiles, range, relief]
    code: [core/brushes/Dab#volume, core/terrain/Ground#touching, core/brushes/Area#blocksIn]
  weights:
    figure: diagram
    controls: *brush
    code: [core/brushes/Brush#weight, core/brushes/Brush#fade]
  vertices:
    controls: *brush
    code: [core/brushes/Dab#moved, core/brushes/Dab#target, core/brushes/Paint#blend]
  normals:
    controls: *brush
    code: [core/terrain/Terrain#normal]
  refit:
    controls: *brush
    code: [core/brushes/Sculptor#stored, core/terrain/Block#fit]

presets:
  valley:
    set:
      click: [330.5, 330.5]
      range: 220
      strokes: "raise 16 0.8 1 round sand;-38 62;-30 48;-14 40;raise 18 0.7 0.6 rough sand;-30 48;-30 48;\
        paint 4 0.9 0.7 round sand;-44 118;-30 92;-12 74;8 62;18 44;14 20;"
    scene: &valley
      version: 1
      convention: direct3d
      viewport: {width: 640, height: 480}
      camera: {eye: [-14, 78, -178], target: [4, 16, -66], fovY: 42, near: 2, far: 2000}
      objects: []
  untouched:
    set: {click: [330.5, 330.5], range: 220}
    scene: *valley
  crater:
    set:
      click: [330.5, 290.5]
      range: 220
      strokes: "raise 30 0.9 0.4 ring sand;0 70;0 70;lower 14 0.8 1 round sand;0 70;0 70;"
    scene: *valley
  four-blocks:
    set:
      click: [320.5, 200.5]
      range: 220
      strokes: "raise 26 0.8 1 round sand;0 64;0 64;0 64;"
    scene:
      version: 1
      convention: direct3d
      viewport: {width: 640, height: 480}
      camera: {eye: [-52, 66, -4], target: [0, 20, -64], fovY: 42, near: 2, far: 2000}
      objects: []
  four-views:
    set:
      click: [330.5, 330.5]
      range: 220
      split: true
      strokes: "raise 26 0.8 1 round sand;0 64;0 64;0 64;0 64;"
    scene: *valley

mistakes:
  stale-normals: {witness: crater, code: [topics/terrain/brushes/BrushMistakes#lit]}
  one-sided-border: {witness: four-blocks, code: [topics/terrain/brushes/BrushMistakes#OneSidedBorder.written]}
