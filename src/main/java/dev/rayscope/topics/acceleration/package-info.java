/** The acceleration lesson: the same click with less and less work. */
@NullMarked
package dev.rayscope.topics.acceleration;

import org.jspecify.annotations.NullMarked;
