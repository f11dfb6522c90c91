package dev.rayscope.lesson;

import dev.rayscope.core.geometry.SceneObject;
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

    /** Whether an object is part of the stage, and so stays when the user opens a model. */
    default boolean isScenery(SceneObject object) {
        return false;
    }

    /** The same values always give the same steps. Under a mistake, the quantities are the mistaken ones. */
    List<Step> steps(Values values);
}
