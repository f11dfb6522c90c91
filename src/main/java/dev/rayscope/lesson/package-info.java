/** What a lesson is: a pure function from parameter values to steps, each with named quantities and figures. */
@NullMarked
package dev.rayscope.lesson;

import org.jspecify.annotations.NullMarked;
