package dev.rayscope.lesson;

/** What an element stands for. A role has one colour in pictures, formulas and text, which the theme chooses. */
public enum Role {
    INK,
    MUTED,
    FAINT,
    SHADOW,
    X,
    Y,
    Z,
    RAY,
    CAMERA,
    BOUNDS,
    HIT,
    REJECTED,
    WRONG;

    public static Role ofAxis(int axis) {
        return axis == 0 ? X : axis == 1 ? Y : Z;
    }

    /** Whether it stands for an idea, and so lights up everywhere when it is pointed at. */
    public boolean isIdea() {
        return this != INK && this != MUTED && this != FAINT && this != SHADOW;
    }
}
