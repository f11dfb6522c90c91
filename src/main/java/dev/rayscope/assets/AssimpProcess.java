package dev.rayscope.assets;

import static java.util.Objects.requireNonNull;

import dev.rayscope.core.math.Checks;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** The child process that turns a model into GLB. Assimp is native code, so if it crashes, only this process does. */
public final class AssimpProcess {
    /** The exit status after which the message file says what was wrong with the model. */
    static final int REFUSED = 3;

    private AssimpProcess() {}

    /** Takes the model's file, its format's extension, the GLB to write, and the file for a message. */
    public static void main(String[] arguments) throws IOException {
        try {
            convert(Files.readAllBytes(Path.of(arguments[0])), arguments[1], arguments[2]);
        } catch (IllegalArgumentException e) {
            Files.writeString(Path.of(arguments[3]), String.valueOf(e.getMessage()));
            System.exit(REFUSED);
        }
    }

    /** From memory, so that the model has no folder in which to name other files. */
    private static void convert(byte[] bytes, String extension, String output) {
        Checks.require(bytes.length > 0, "it is empty");
        ByteBuffer memory = MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
        // Without validation, many cut-off files crash it.
        AIScene scene = Assimp.aiImportFileFromMemory(
                memory, Assimp.aiProcess_Triangulate | Assimp.aiProcess_ValidateDataStructure, extension);
        if (scene == null) {
            String reason = String.valueOf(Assimp.aiGetErrorString());
            throw new IllegalArgumentException(
                    reason.contains("contains no faces")
                            ? "it has no triangles"
                            : "it is damaged or cut off: " + reason.replace("$$$___magic___$$$", "the model"));
        }
        long triangles = 0;
        for (int i = 0; i < scene.mNumMeshes(); i++) {
            AIMesh mesh = AIMesh.create(requireNonNull(scene.mMeshes()).get(i));
            triangles += (mesh.mPrimitiveTypes() & Assimp.aiPrimitiveType_TRIANGLE) == 0 ? 0 : mesh.mNumFaces();
        }
        Checks.require(triangles > 0, "it has no triangles");
        ModelFile.requireWithinLimits(triangles, 0);
        Checks.require(
                Assimp.aiExportScene(scene, "glb2", output, 0) == Assimp.aiReturn_SUCCESS, "it could not be converted");
    }
}
