package dev.rayscope.core.raster;

import dev.rayscope.core.geometry.Lazy;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a pass: vertices, then triangles into tiles, then each tile's pixels. A tile belongs to one thread and takes its
 * triangles in the order in which they were drawn, so the picture is the same for any number of threads.
 */
public final class Renderer {
    public static final Renderer ALL_CORES = new Renderer(Runtime.getRuntime().availableProcessors());

    /** The most pixels on a side, which keeps snapped positions within an int. */
    public static final int LONGEST_SIDE = 16_384;

    private static final int CHUNK = 8192;

    private final int threads;

    public Renderer(int threads) {
        this.threads = threads;
    }

    public Framebuffer render(Pass pass) {
        return run(pass, new PixelArea(0, 0, pass.width() - 1, pass.height() - 1), null);
    }

    /** Runs the same draws through the same code for one pixel, and records each fragment. */
    public PixelHistory replay(Pass pass, int x, int y) {
        PixelHistory.Recorder recorder = new PixelHistory.Recorder();
        Framebuffer result = run(pass, new PixelArea(x, y, x, y), recorder);
        return new PixelHistory(List.copyOf(recorder.entries), result);
    }

    private Framebuffer run(Pass pass, PixelArea area, PixelHistory.@Nullable Recorder recorder) {
        Checks.require(
                Math.min(pass.width(), pass.height()) > 0 && Math.max(pass.width(), pass.height()) <= LONGEST_SIDE,
                "a pass must be from 1 to 16,384 pixels on a side");
        List<Runnable> vertexJobs = new ArrayList<>();
        List<Batch> batches = new ArrayList<>();
        Lazy<Framebuffer> frame = new Lazy<>(() -> new Framebuffer(pass, area));
        vertexJobs.add(frame::get);
        pass.draws().forEach(draw -> plan(pass, draw, area, vertexJobs, batches));

        share(vertexJobs.size(), () -> job -> vertexJobs.get(job).run());
        share(batches.size(), () -> batch -> batches.get(batch).assemble(pass));
        share(area.tileCount(), () -> new TileRasterizer(batches, frame.get(), recorder)::draw);
        return frame.get();
    }

    private static void plan(Pass pass, Draw draw, PixelArea area, List<Runnable> vertexJobs, List<Batch> batches) {
        VertexShader shader = draw.vertexShader();
        ShadedVertices vertices = new ShadedVertices(pass, shader.vertexCount(), VertexShader.CLIP + shader.varyings());
        for (int first = 0; first < shader.vertexCount(); first += CHUNK) {
            int start = first;
            vertexJobs.add(() -> shade(shader, vertices, start, Math.min(start + CHUNK, shader.vertexCount())));
        }
        for (Mesh.Part part : draw.mesh().parts()) {
            for (int first = part.startIndex() / 3; first < part.endIndex() / 3; first += CHUNK) {
                batches.add(new Batch(
                        draw, part.material(), vertices, first, Math.min(first + CHUNK, part.endIndex() / 3), area));
            }
        }
    }

    private static void shade(VertexShader shader, ShadedVertices vertices, int start, int end) {
        for (int vertex = start; vertex < end; vertex++) {
            shader.shade(vertex, vertices.values, vertex * vertices.stride);
            vertices.project(vertex);
        }
    }

    /** Each thread makes a worker, which takes the next job until none is left. */
    private void share(int jobs, Supplier<IntConsumer> workers) {
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, Math.min(threads, jobs)).parallel().forEach(thread -> {
            IntConsumer worker = workers.get();
            for (int job = next.getAndIncrement(); job < jobs; job = next.getAndIncrement()) {
                worker.accept(job);
            }
        });
    }
}
