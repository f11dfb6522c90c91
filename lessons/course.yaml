lessons: [picking, acceleration]
