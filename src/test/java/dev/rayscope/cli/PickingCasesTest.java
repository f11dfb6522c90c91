package dev.rayscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rayscope.Run;
import dev.rayscope.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every stage of 480 clicks, against DirectXMath and GLM. */
class PickingCasesTest {
    private static final Path CASES = Path.of("src/test/resources/picking");

    static Stream<Arguments> cases() throws IOException {
        try (Stream<Path> files = Files.list(CASES)) {
            List<String> names = files.filter(file -> file.toString().endsWith(".yaml"))
                    .map(file -> FilenameUtils.getBaseName(file.toString()))
                    .sorted()
                    .toList();
            assertThat(names).hasSize(12);
            return names.stream().flatMap(name -> Stream.of(Arguments.of(name, "bvh"), Arguments.of(name, "brute")));
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void everyStageAgrees(String name, String method, @TempDir Path folder) throws IOException {
        Path scene = CASES.resolve(name + ".yaml");
        if (name.equals("book-demo")) {
            Files.copy(
                    Samples.file("book/car.txt"),
                    Files.createDirectory(folder.resolve("meshes")).resolve("car.txt"));
            scene = Files.copy(scene, folder.resolve("scene.yaml"));
        }
        List<JsonNode> expected = Files.readAllLines(CASES.resolve(name + ".expected.jsonl")).stream()
                .map(Run::parse)
                .toList();
        String rows = expected.stream()
                .map(click -> click.at("/screen/0") + "," + click.at("/screen/1"))
                .collect(Collectors.joining("\n", "x,y\n", ""));

        List<JsonNode> actual = Run.of(
                        "pick",
                        scene,
                        "--json",
                        "--method",
                        method,
                        "--clicks",
                        Samples.write(folder, "clicks.csv", rows))
                .jsonLines();

        assertThat(actual).hasSize(40);
        IntStream.range(0, 40).forEach(i -> compare("click " + i, expected.get(i), actual.get(i)));
    }

    private static void compare(String path, JsonNode expected, JsonNode actual) {
        if (expected.isNumber()) {
            double tolerance = path.contains(".uv")
                    ? 2e-3
                    : path.endsWith(".triangle") ? 0 : 2e-4 * Math.max(1, Math.abs(expected.asDouble()));
            assertThat(actual.isNumber()).as(path).isTrue();
            assertThat(actual.asDouble()).as(path).isCloseTo(expected.asDouble(), within(tolerance));
        } else if (expected.isObject()) {
            expected.properties()
                    .forEach(field ->
                            compare(path + "." + field.getKey(), field.getValue(), actual.path(field.getKey())));
        } else if (expected.isArray()) {
            assertThat(actual.size()).as(path).isEqualTo(expected.size());
            IntStream.range(0, expected.size())
                    .forEach(i -> compare(path + "[" + i + "]", expected.get(i), actual.get(i)));
        } else {
            assertThat((Object) actual).as(path).isEqualTo(expected);
        }
    }
}
