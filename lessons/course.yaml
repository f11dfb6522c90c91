lessons: [picking, acceleration, normal-maps, shadow-maps, skinning, terrain-queries, decals, terrain-brushes]
