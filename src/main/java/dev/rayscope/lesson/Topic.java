package dev.rayscope.lesson;

import dev.rayscope.core.geometry.Model;
import java.util.List;

/** The part of a lesson that computes. Its words, order and presets are in the lessons folder. */
public interface Topic {
    String id();

    List<String> mistakes();

    /** What can be changed besides the scene and the click, which every lesson has. */
    List<Param> params(Values values);

    /** Whether it has a use for an image of the user's. */
    default boolean takesImage() {
        return false;
    }

    /** Puts an image of the user's into a lesson that takes one, or throws as for a model. */
    default Values place(Values values, Values.Image image) {
        return values.withImage(image);
    }

    /** Puts a model of the user's into the lesson, or throws an IllegalArgumentException that says why it cannot. */
    default Values place(Values values, String name, Model model, boolean leftHanded) {
        return Staging.place(values, List.of(), name, model, leftHanded);
    }

    /** The same values always give the same steps. Under a mistake, the quantities are the mistaken ones. */
    List<Step> steps(Values values);
}
