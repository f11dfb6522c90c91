package dev.rayscope.content;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.assets.TextFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A lesson's Markdown, cut at headings such as {@code # Undo the projection {#view}}. */
final class Script {
    record Section(String title, String body, String place) {}

    private static final Pattern HEADING = Pattern.compile("^# (.+?) \\{#([\\w-]+)}\\h*$", Pattern.MULTILINE);

    private final String file;
    private final Map<String, Section> sections = new HashMap<>();

    Script(String file) {
        this.file = file;
        String text = TextFiles.readBuiltIn(file);
        List<MatchResult> headings = HEADING.matcher(text).results().toList();
        for (int i = 0; i < headings.size(); i++) {
            MatchResult heading = headings.get(i);
            String body = text.substring(
                    heading.end(), i + 1 < headings.size() ? headings.get(i + 1).start() : text.length());
            long line = text.substring(0, heading.end()).lines().count();
            sections.put(heading.group(2), new Section(heading.group(1), body, file + ", line " + line));
        }
    }

    Section section(String id) {
        Section section = sections.get(id);
        if (section == null) {
            throw new BadInputException(file, "there is no heading that ends in {#" + id + "}");
        }
        return section;
    }
}
