/** Meshes and scenes, the tests of a ray against their parts, and the trees that save most of those tests. */
@NullMarked
package dev.rayscope.core.geometry;

import org.jspecify.annotations.NullMarked;
