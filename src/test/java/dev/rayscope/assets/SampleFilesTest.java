package dev.rayscope.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rayscope.Run;
import dev.rayscope.Samples;
import dev.rayscope.core.geometry.Mesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Public models and height maps, against facts that other readers agree on. */
class SampleFilesTest {
    private static final Map<String, String> REFUSED = Map.of(
            "ply/points.ply",
            "no triangles",
            "gltf/BoxMeshopt/BoxMeshopt.glb",
            "meshopt",
            "obj/box_UTF16BE.obj",
            "UTF-16");

    private static Stream<DynamicTest> rows(String table, List<String> extensions, Consumer<String[]> check)
            throws IOException {
        return Files.readAllLines(Samples.file(table)).stream()
                .map(line -> line.split("\t", -1))
                .filter(row ->
                        extensions.contains(FilenameUtils.getExtension(row[0]).toLowerCase(Locale.ROOT)))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> check.accept(row)));
    }

    @TestFactory
    Stream<DynamicTest> models() throws IOException {
        return rows("EXPECTED.tsv", ModelFile.EXTENSIONS, row -> {
            Run run = Run.of("info", "--json", Samples.file(row[0]));
            if (REFUSED.containsKey(row[0])) {
                run.isRefusedWith(REFUSED.get(row[0]));
                return;
            }
            JsonNode info = run.json();
            assertThat(info.get("triangles").asText()).isEqualTo(row[1]);
            for (int i = 0; i < 6; i++) {
                double expected = Double.parseDouble(row[2 + i]);
                assertThat(info.at("/bounds/" + (i < 3 ? "min/" : "max/") + i % 3)
                                .asDouble())
                        .isCloseTo(expected, within(1e-5 * Math.max(1, Math.abs(expected))));
            }
            if (!row[8].isEmpty()) {
                assertThat(info.get("area").asDouble()).isCloseTo(Double.parseDouble(row[8]), withinPercentage(0.01));
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> heightMaps() throws IOException {
        return rows("EXPECTED_HEIGHTS.tsv", ImageFile.EXTENSIONS, row -> {
            JsonNode info = Run.of("info", "--json", Samples.file(row[0])).json();
            assertThat(Stream.of("width", "height", "bits", "min", "max")
                            .map(name -> info.get(name).asText()))
                    .containsExactly(row[1], row[2], row[3], row[5], row[6]);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "obj/spider/spider.obj",
                "gltf/Fox.glb",
                "gltf/Box With Spaces/Box With Spaces.gltf",
                "gltf/Duck-Quantized/Duck.gltf"
            })
    void texturesAreFound(String name) {
        List<String> notices = new ArrayList<>();
        Mesh mesh = ModelFile.read(Samples.file(name), new ReadOptions(true, notices::add, fraction -> {}))
                .mesh();
        assertThat(mesh.parts()).allMatch(part -> part.material().texture() != null);
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gltf/Box.glb", "gltf/SimpleSparseAccessor.gltf", "book/car.txt", "book/rock.m3d"})
    void aFileCutOffAnywhereIsRefused(String name, @TempDir Path folder) throws IOException {
        byte[] whole = Files.readAllBytes(Samples.file(name));
        Path cut = folder.resolve("cut." + FilenameUtils.getExtension(name));
        for (int part = 0; part < 40; part++) {
            Files.write(cut, Arrays.copyOf(whole, (whole.length - 16) * part / 39));
            Run.of("info", cut).isRefusedWith(cut.toString());
        }
    }
}
