package dev.rayscope.core.raster;

/** Takes a vertex to clip space. It is called from several threads at once. */
public interface VertexShader {
    /** The numbers of the clip position, which come before the varyings. */
    int CLIP = 4;

    int vertexCount();

    /** How many numbers are handed on to the fragment shader. */
    int varyings();

    /** Writes x, y, z and w, then the varyings, from the offset on. */
    void shade(int vertex, float[] out, int offset);
}
