/** The normal-map lesson: from a height field to a lit pixel. */
@NullMarked
package dev.rayscope.topics.normalmaps;

import org.jspecify.annotations.NullMarked;
