package dev.rayscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rayscope.Run;
import dev.rayscope.Samples;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    /** A cube from -1 to 1, whose near face is 4 from the eye. */
    private static final String SCENE = """
            version: 1
            viewport: {width: 800, height: 600}
            camera: {eye: [0, 0, -5], target: [0, 0, 0], fovY: 90, near: 1, far: 100}
            objects:
            - {name: box, model: cube, scale: [1, 1, 1]}
            """;

    @TempDir
    Path folder;

    private Path scene(String text) {
        return Samples.write(folder, "scene.yaml", text);
    }

    @Test
    void withNoWindowThePickIsPrintedAndTheReasonGiven() {
        assertThat(Run.of().out())
                .containsSubsequence("1. screen", "2. ndc", "8. nearest", "No window opened, because this is a test");
    }

    @Test
    void lessonsListsWhatScriptsRelyOn() {
        JsonNode picking = Run.of("lessons", "--json").json().get(0);
        assertThat(picking.get("id").asText()).isEqualTo("picking");
        assertThat(picking.get("steps"))
                .map(JsonNode::asText)
                .containsExactly("screen", "ndc", "view", "world", "local", "aabb", "triangle", "nearest");
        assertThat(picking.get("mistakes")).hasSize(15);
        assertThat(picking.get("presets"))
                .map(JsonNode::asText)
                .contains(picking.at("/witnesses/ray-reused").asText());
    }

    @Test
    void traceTakesValuesInAnyOrder() {
        JsonNode trace = Run.of(
                        "trace",
                        "picking",
                        "--json",
                        "--set",
                        "click=1500,0",
                        "--set",
                        "near=20",
                        "--set",
                        "far=30",
                        "--set",
                        "viewport.width=2000",
                        "--set",
                        "orthoHeight=6",
                        "--set",
                        "projection=orthographic")
                .json();
        assertThat(trace.at("/steps/1/quantities/ndc").toString()).isEqualTo("[0.5,1.0]");
        assertThat(trace.at("/steps/2/quantities/view/origin/1").asDouble()).isCloseTo(3, within(1e-12));
    }

    @Test
    void statsCountClicksAndHits() {
        JsonNode stats = Run.of("pick", scene(SCENE), "--stats", "--at", "400,300", "--at", "0,0", "--at", "800,600")
                .json();
        assertThat(stats.fieldNames())
                .toIterable()
                .containsExactly("clicks", "hits", "loadMs", "buildMs", "picksPerSecond");
        assertThat(List.of(stats.get("clicks").asInt(), stats.get("hits").asInt()))
                .containsExactly(3, 1);
    }

    @Test
    void renderWritesAPicture() throws IOException {
        Path file = folder.resolve("step.png");
        assertThat(Run.of("render", "picking", "--step", "aabb", "-o", file, "--width", "600")
                        .status())
                .isZero();
        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(image.getWidth()).isEqualTo(600);
        assertThat(Arrays.stream(image.getRGB(0, 0, 600, image.getHeight(), null, 0, 600))
                        .distinct()
                        .count())
                .isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x,y\n400.5,300\n",
                "\uFEFFX;Y\r\n400,5;300\r\n",
                "My clicks\n\nnote\ty\tx\n\t\t\nfirst\t300\t400.5\n\n",
                "sep=;\n\"x\";\"y\"\n 400.5 ; 3e2 ",
                "x,y,\n\"400,5\",300,\n"
            })
    void clicksAreReadAsSpreadsheetsSaveThem(String table) {
        List<JsonNode> picks = Run.of(
                        "pick", scene(SCENE), "--json", "--clicks", Samples.write(folder, "clicks.csv", table))
                .jsonLines();
        assertThat(picks).map(pick -> pick.get("screen").toString()).containsExactly("[400.5,300.0]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x,y~1,2~~3,oops    | line 4, column y | 'oops'
            x,y~400,5,300,5    | line 2           | more cells
            x,y~"1,234",5      | line 2, column x | thousands
            x,y~900,5          | line 2           | outside the viewport
            a,b~1,2            | line 1           | no header
            """)
    void aBadTableNamesThePlace(String table, String place, String cause) {
        Run.of("pick", scene(SCENE), "--clicks", Samples.write(folder, "clicks.csv", table.replace('~', '\n')))
                .isRefusedWith("clicks.csv, " + place, cause);
    }

    @Test
    void aSceneIsReadAsPeopleSaveIt() {
        String untidy = "\uFEFF"
                + SCENE.replace("fovY", "FOVY")
                        .replace("cube", "Cube")
                        .replace("-5", "−5")
                        .replace("\n", "\r\n\r\n");
        String json = """
                {
                \t"version": 1, "convention": "Direct3D", "viewport": {"width": 800, "height": 600},
                \t"camera": {"eye": [0, 0, -5], "target": [0, 0, 0], "fovY": 90, "near": 1, "far": 100},
                \t"objects": [
                \t\t{"name": "box", "model": "cube"}
                \t]
                }
                """;
        for (String text : List.of(SCENE, untidy, json)) {
            assertThat(Run.of("pick", scene(text), "--json", "--at", "400,300")
                            .json()
                            .at("/hit/distance")
                            .asDouble())
                    .isCloseTo(4, within(1e-12));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scale: [1, 1, 1] | scale: [1, 0, 1]             | line 5 | scale must not be zero
            scale:           | size:                        | line 5 | unknown key 'size'
            eye: [0, 0, -5]  | eye: [0, 0, 0]               | line 3 | eye equals target
            eye: [0, 0, -5]  | eye: [0, 5, 0]               | line 3 | up must not
            eye: [0, 0, -5]  | eye: [0, 0]                  | line 3 | three numbers
            fovY: 90         | fovY: 180                    | line 3 | between 0 and 180
            fovY: 90         | fovY: .nan                   | line 3 | not a number
            fovY: 90         | fovY: 90, orthoHeight: 2     | line 3 | either
            far: 100         | far: 1                       | line 3 | greater than near
            far: 100         | far: 100, far: 5             | line 3 | twice
            width: 800       | width: 0                     | line 2 | greater than zero
            version: 1       | version: 2                   | line 1 | reads version 1
            model: cube      | model: teapot                | line 5 | no such built-in model
            model: cube      | model: gone.obj              | line 5 | no such file
            model: cube      | model: "http://a.test/b.obj" | line 5 | not a URL
            600}             | 600                          | line 3 | not valid YAML
            """)
    void aBadSceneNamesTheLineAndTheCause(String good, String bad, String line, String cause) {
        Run.of("pick", scene(SCENE.replace(good, bad)), "--at", "1,1").isRefusedWith("scene.yaml, " + line, cause);
    }

    @Test
    void deepNestingIsRefused() {
        Run.of("pick", scene("[".repeat(100_000)), "--at", "1,1").isRefusedWith("nests deeper");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trace nothing                              | no such lesson
            trace picking --preset nothing             | no such preset
            trace picking --mistake nothing            | no such mistake
            trace picking --set nothing=1              | no such parameter
            trace picking --set fovY                   | NAME=VALUE
            trace picking --set click=801,5            | outside the viewport
            trace picking --set car.scale=0,1,1        | scale must not be zero
            trace picking --set object=nothing         | is not one of
            open picking --step nothing                | no such step
            render picking -o a.jpg                    | must end in .png
            render picking -o no/such/folder/a.png     | no such file or folder
            info nothing.obj                           | no such file
            pick                                       | Missing required parameter
            frobnicate                                 | no such command
            """)
    void aBadArgumentIsRefused(String command, String cause) {
        Run.of((Object[]) command.split(" ", -1)).isRefusedWith(cause);
    }
}
