package dev.rayscope.core.raster;

import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One mesh's way through the pipeline. A part without a fragment shader writes depth and stencil alone. */
public record Draw(
        String name,
        Mesh mesh,
        VertexShader vertexShader,
        Function<Material, @Nullable FragmentShader> fragmentShaders,
        RenderState state) {}
