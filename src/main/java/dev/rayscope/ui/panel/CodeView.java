package dev.rayscope.ui.panel;

import dev.rayscope.content.Excerpt;
import dev.rayscope.lesson.Role;
import dev.rayscope.ui.look.Look;
import dev.rayscope.ui.look.Widgets;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.feather.Feather;

/** The source that computed the step, and under a mistake the wrong code above it. */
public final class CodeView extends VBox {
    private static final Pattern TOKEN = Pattern.compile("(?<comment>/\\*(?s:.*?)\\*/|//.*)"
            + "|(?<keyword>@\\w+|\\b(?:public|protected|private|static|final|class|record|extends|new|return|if|else|for|while|switch|case|default|break|continue|int|long|float|double|boolean|void|null|true|false|this|super|instanceof)\\b)"
            + "|(?<number>\\b\\d[\\w.]*)");
    private static final Map<String, Role> ROLES = Map.of("comment", Role.MUTED, "keyword", Role.Z, "number", Role.X);

    private final Look look;
    private List<Excerpt> shown = List.of();

    public CodeView(Look look) {
        this.look = look;
        getStyleClass().add("code-view");
    }

    public void show(List<Excerpt> excerpts) {
        if (excerpts.equals(shown)) {
            return;
        }
        shown = excerpts;
        getChildren().clear();
        for (Excerpt excerpt : excerpts) {
            Label place = Widgets.label(
                    Widgets.say("code.place", excerpt.name(), excerpt.file(), excerpt.firstLine()), "code-place");
            Button copy = Widgets.iconButton("copyCode", Feather.COPY, () -> Widgets.copy(excerpt.code()));
            getChildren().addAll(Widgets.styled(new HBox(place, copy), "code-header"), highlighted(excerpt.code()));
        }
    }

    private TextFlow highlighted(String code) {
        TextFlow flow = Widgets.styled(new TextFlow(), "source");
        Matcher token = TOKEN.matcher(code);
        int done = 0;
        while (token.find()) {
            String kind = ROLES.keySet().stream()
                    .filter(name -> token.group(name) != null)
                    .findFirst()
                    .orElseThrow();
            flow.getChildren()
                    .addAll(
                            text(code.substring(done, token.start()), Role.INK),
                            text(token.group(), ROLES.getOrDefault(kind, Role.INK)));
            done = token.end();
        }
        flow.getChildren().add(text(code.substring(done), Role.INK));
        flow.setMouseTransparent(true);
        return flow;
    }

    private Text text(String text, Role role) {
        return Widgets.styled(look.coloured(new Text(text), role), "mono");
    }
}
