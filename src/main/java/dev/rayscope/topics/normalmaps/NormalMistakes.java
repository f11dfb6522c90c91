package dev.rayscope.topics.normalmaps;

import static java.util.Objects.requireNonNullElse;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Texture;
import dev.rayscope.core.raster.Fragment;
import dev.rayscope.core.raster.VertexShader;
import dev.rayscope.core.shading.NormalMapping;
import dev.rayscope.core.shading.Sampler;
import dev.rayscope.core.shading.SurfaceShader;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector3f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The lesson's mistakes: each replaces one stage of the right shaders. */
final class NormalMistakes {
    static final List<String> IDS =
            List.of("green-flipped", "read-as-srgb", "not-decoded", "tangent-sign-lost", "no-inverse-transpose");

    private NormalMistakes() {}

    static NormalMapping mapping(@Nullable String mistake, Sampler map, boolean greenIsUp) {
        return switch (requireNonNullElse(mistake, "")) {
            case "green-flipped" -> greenFlipped(map, greenIsUp);
            case "not-decoded" -> new NotDecoded(map, greenIsUp);
            case "tangent-sign-lost" -> new SignLost(map, greenIsUp);
            default -> new NormalMapping(map, greenIsUp);
        };
    }

    static Texture texture(@Nullable String mistake, Bitmap map) {
        return "read-as-srgb".equals(mistake) ? readAsSrgb(map) : map.texture(Texture.Encoding.LINEAR);
    }

    static VertexShader vertexShader(
            @Nullable String mistake, Mesh mesh, Matrix4dc worldFromLocal, Matrix4dc clipFromWorld) {
        return "no-inverse-transpose".equals(mistake)
                ? withoutInverseTranspose(mesh, worldFromLocal, clipFromWorld)
                : SurfaceShader.of(mesh, worldFromLocal, clipFromWorld);
    }

    /** Wrong: the shader expects the other convention from the one that the map was made in. */
    private static NormalMapping greenFlipped(Sampler map, boolean greenIsUp) {
        return new NormalMapping(map, !greenIsUp);
    }

    /** Wrong: the bytes are data, and the sampler undoes a curve that was never applied. */
    private static Texture readAsSrgb(Bitmap map) {
        return map.texture(Texture.Encoding.SRGB);
    }

    /** Wrong: normals are moved by the world matrix, as positions are. */
    private static VertexShader withoutInverseTranspose(Mesh mesh, Matrix4dc worldFromLocal, Matrix4dc clipFromWorld) {
        return new SurfaceShader(mesh, worldFromLocal, worldFromLocal, clipFromWorld);
    }

    private static final class NotDecoded extends NormalMapping {
        NotDecoded(Sampler map, boolean greenIsUp) {
            super(map, greenIsUp);
        }

        /** Wrong: the colour is used as it is, so no component is ever negative. */
        @Override
        protected void decode(Vector4fc colour, Vector3f out) {
            out.set(colour.x(), colour.y(), colour.z());
        }
    }

    private static final class SignLost extends NormalMapping {
        SignLost(Sampler map, boolean greenIsUp) {
            super(map, greenIsUp);
        }

        /** Wrong: the tangent was loaded as three numbers, so the bitangent is always N × T. */
        @Override
        protected float handedness(Fragment fragment) {
            return 1;
        }
    }
}
