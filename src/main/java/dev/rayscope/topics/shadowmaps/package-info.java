/** The shadow-map lesson: from the light's depth pass to a filtered shadow, scored against exact rays. */
@NullMarked
package dev.rayscope.topics.shadowmaps;

import org.jspecify.annotations.NullMarked;
