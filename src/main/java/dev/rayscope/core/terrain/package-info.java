/** Height-field terrain in blocks: levels of detail, quadtrees, and the queries on them. */
@NullMarked
package dev.rayscope.core.terrain;

import org.jspecify.annotations.NullMarked;
