package dev.rayscope.core.skinning;

/** The two ways of blending a vertex's bones. */
public enum Method {
    /** Linear blend skinning, of matrices. */
    LBS,

    /** Dual-quaternion skinning. */
    DQS
}
