# How each theme is painted. A ground's pattern and a wall's shape are files in sprites/ground and sprites/walls,
# except brick, which is laid to fit its neighbours. The landscape stands behind fights and round small maps:
# its sky runs from the top to the horizon, and its icons are names from game-icons.net.
meadow:
  ground: { pattern: grass, light: "#8cc456", dark: "#82ba4e", detail: "#639f40" }
  wall: { shape: oak, light: "#5aa64a", mid: "#2f7440", dark: "#1c4c34" }
  water: { surface: "#3b9ad9", ripple: "#b5e8f7", shore: "#e3d294" }
  fog: { body: "#232f49", rim: "#6480a8" }
  veil: "#12306a"
  accent: "#cdeb7a"
  cliff: "#8a5a36"
  landscape:
    sky: ["#27508f", "#5c9fcb", "#f3dfa6"]
    sun: "#fff3c4"
    mountains: "#5f8fa6"
    land: ["#4c8440", "#1f4630"]
    far: { icon: pine-tree, colour: "#2f6650" }
    near: { icon: high-grass, colour: "#1c4c34" }
crypt:
  ground: { pattern: flagstones, light: "#8d8aa3", dark: "#827f99", detail: "#57546f" }
  wall: { shape: brick, light: "#3d3563", mid: "#241e3f", dark: "#161226" }
  water: { surface: "#237f74", ripple: "#86e6c0", shore: "#3a334d" }
  fog: { body: "#0e0b17", rim: "#554a7d" }
  veil: "#0f0a26"
  accent: "#c9a8ff"
  cliff: "#57546f"
  torchlit: true
  landscape:
    sky: ["#1d1540", "#43337a", "#8f6fb5"]
    sun: "#e9defc"
    mountains: "#43356f"
    land: ["#3d3563", "#1b1630"]
    far: { icon: ancient-columns, colour: "#2a2150" }
    near: { icon: tombstone, colour: "#161226" }
marsh:
  ground: { pattern: sedge, light: "#7f8d50", dark: "#758348", detail: "#566638" }
  wall: { shape: willow, light: "#56704a", mid: "#374d3a", dark: "#22332b" }
  water: { surface: "#2e6660", ripple: "#9ccf9a", shore: "#54482f" }
  fog: { body: "#1b2827", rim: "#557468" }
  veil: "#0b2024"
  accent: "#b9e08a"
  cliff: "#65553a"
  landscape:
    sky: ["#17302f", "#386054", "#8ea566"]
    sun: "#e6f2b8"
    mountains: "#456650"
    land: ["#46552f", "#1d281f"]
    far: { icon: dead-wood, colour: "#213a34" }
    near: { icon: reed, colour: "#16221f" }
frost:
  ground: { pattern: snow, light: "#dcebf5", dark: "#cfe1ef", detail: "#a3c1da" }
  wall: { shape: brick, light: "#a6dcf2", mid: "#5d9fcc", dark: "#376596" }
  water: { surface: "#2b62a8", ripple: "#c6ecff", shore: "#ffffff" }
  fog: { body: "#2a3a5c", rim: "#9db4d8" }
  veil: "#1a2f63"
  accent: "#a8e4ff"
  cliff: "#6fb0d9"
  landscape:
    sky: ["#18265c", "#3e6bb0", "#e3c4dc"]
    sun: "#f2faff"
    mountains: "#7f9fd0"
    land: ["#9dbbdc", "#46659c"]
    far: { icon: pine-tree, colour: "#2f4f86" }
    near: { icon: pine-tree, colour: "#2b4c86" }
ember:
  ground: { pattern: cinders, light: "#96695a", dark: "#8a5f52", detail: "#5f3d35" }
  wall: { shape: brick, light: "#4d3238", mid: "#2c1c23", dark: "#1a1015" }
  water: { surface: "#f0601e", ripple: "#ffd65c", shore: "#33201f" }
  fog: { body: "#1c1012", rim: "#6b3a3a" }
  veil: "#1f0a12"
  accent: "#ffa257"
  cliff: "#5f3d35"
  torchlit: true
  landscape:
    sky: ["#35121f", "#8a2a26", "#f08a3a"]
    sun: "#ffd65c"
    mountains: "#73282a"
    land: ["#4d2a28", "#1f1114"]
    far: { icon: dead-wood, colour: "#3d171d" }
    near: { icon: flame, colour: "#d9541e" }
