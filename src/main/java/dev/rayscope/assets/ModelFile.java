package dev.rayscope.assets;

import dev.rayscope.core.geometry.Mesh;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.apache.commons.io.input.ProxyInputStream;

/** What a model's file holds: its default scene at rest, as one mesh in the file's own axes. */
public record ModelFile(Mesh mesh, int joints, int clips) {
    public static final List<String> EXTENSIONS = List.of("obj", "gltf", "glb", "txt");
    public static final int MOST_TRIANGLES = 2_000_000;
    static final int MOST_VERTICES = 3 * MOST_TRIANGLES;
    static final int MOST_MEGABYTES = 768;

    public static ModelFile read(Path file, ReadOptions options) {
        String name = file.toString();
        try (InputStream stream =
                withProgress(UserFiles.open(file, MOST_MEGABYTES), Files.size(file), options.progress())) {
            SideFiles beside = SideFiles.beside(file, options);
            ModelFile model = switch (UserFiles.extension(file)) {
                case "obj" -> new ModelFile(ObjMesh.read(name, stream, beside), 0, 0);
                case "gltf", "glb" -> GltfScene.read(name, stream, beside);
                case "txt" -> new ModelFile(BookMesh.read(name, stream), 0, 0);
                default ->
                    throw new BadInputException(
                            name,
                            "this kind of model cannot be read; the kinds that can are ."
                                    + String.join(", .", EXTENSIONS));
            };
            if (model.mesh.triangleCount() == 0) {
                throw new BadInputException(name, "it has no triangles");
            }
            return model;
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    static ModelFile readBuiltIn(String name) {
        String file = "models/" + name + ".obj";
        try (InputStream stream = UserFiles.builtIn(file)) {
            return new ModelFile(ObjMesh.read(file, stream, SideFiles.builtIn("models/")), 0, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The book's models are made for Direct3D. Every other format is right-handed. */
    public static boolean isLeftHanded(Path file) {
        return UserFiles.extension(file).equals("txt");
    }

    static void requireWithinLimits(long triangles, long vertices) {
        if (triangles > MOST_TRIANGLES) {
            throw new IllegalArgumentException(
                    "the model has more than the limit of " + Numbers.grouped(MOST_TRIANGLES) + " triangles");
        } else if (vertices > MOST_VERTICES) {
            throw new IllegalArgumentException(
                    "the model has more than the limit of " + Numbers.grouped(MOST_VERTICES) + " vertices");
        }
    }

    private static InputStream withProgress(InputStream stream, long size, DoubleConsumer progress) {
        return new ProxyInputStream(stream) {
            private long done;

            @Override
            protected void afterRead(int count) {
                done += Math.max(count, 0);
                progress.accept((double) done / Math.max(size, 1));
            }
        };
    }
}
