/** Reads the lessons folder, joins each lesson's words to its topic, and stores what the user has done with them. */
@NullMarked
package dev.rayscope.content;

import org.jspecify.annotations.NullMarked;
