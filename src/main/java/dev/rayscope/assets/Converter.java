package dev.rayscope.assets;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/** Reads the formats that Assimp knows, by having {@link AssimpProcess} turn them into GLB. */
record Converter(String mainClass, java.time.Duration limit) {
    static final Converter ASSIMP = new Converter(AssimpProcess.class.getName(), java.time.Duration.ofMinutes(2));

    private static final int POLL_MILLISECONDS = 50;

    /** The progress listener is called while waiting, and may cancel. */
    byte[] toGlb(byte[] model, String extension, DoubleConsumer progress) throws IOException {
        Path folder = Files.createTempDirectory("rayscope");
        try {
            Files.write(folder.resolve("model"), model);
            int status = await(start(folder, extension), progress);
            if (status == AssimpProcess.REFUSED) {
                throw new IOException(Files.readString(folder.resolve("message")));
            } else if (status != 0) {
                throw new IOException("the converter crashed on it, so it is probably damaged or cut off");
            }
            return Files.readAllBytes(folder.resolve("model.glb"));
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    /** It works in the folder, so that a crash leaves its reports there. */
    private Process start(Path folder, String extension) throws IOException {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:-CreateCoredumpOnCrash",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        classPath,
                        mainClass,
                        "model",
                        extension,
                        "model.glb",
                        "message")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private int await(Process process, DoubleConsumer progress) throws IOException {
        try {
            for (long waited = 0;
                    !process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
                    waited += POLL_MILLISECONDS) {
                progress.accept(1);
                if (waited > limit.toMillis()) {
                    throw new IOException(
                            "converting it took longer than the limit of " + limit.toSeconds() + " seconds");
                }
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }
}
