package dev.rayscope.lesson;

import java.util.List;

/** The part of a lesson that computes. Its words, order and presets are in the lessons folder. */
public interface Topic {
    String id();

    List<String> mistakes();

    /** What can be changed besides the scene and the click, which every lesson has. */
    List<Param> params(Values values);

    /** The same values always give the same steps. Under a mistake, the quantities are the mistaken ones. */
    List<Step> steps(Values values);
}
