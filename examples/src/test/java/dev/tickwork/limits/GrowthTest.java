package dev.tickwork.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tickwork.bt.TreeFormats;
import dev.tickwork.content.Content;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.Node;
import dev.tickwork.content.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small files that once asked for far more work than their size. */
class GrowthTest {
    @TempDir
    Path folder;

    @Test
    void aTitleIsFilledInOnceThoughItsPropertiesNameEachOther() throws IOException {
        new Inputs(folder)
                .tree(
                        "a.b3",
                        "{root: a, nodes: {a: {name: Eat, title: '<0>!', properties: {",
                        40,
                        i -> "%d: '<%d><%d>',".formatted(i, i + 1, i + 1),
                        "}}}}");

        assertThat(TreeFormats.read(ContentSource.folder(folder), "a.b3").name())
                .isEqualTo("<1><1>!");
    }

    @Test
    void readingStopsAfterAHundredFaults() {
        List<Node> read = new ArrayList<>();
        Content content = Content.empty().withJson(new TextFile("a.json", "{a: [" + "x,".repeat(1000) + "]}"));

        var refusal = catchThrowableOfType(
                ContentException.class,
                () -> content.read(root -> {
                    for (Node item : root.get("a").items()) {
                        item.number();
                        read.add(item);
                    }
                    return read;
                }));

        assertThat(refusal.faults()).hasSize(100);
        assertThat(read).hasSize(100);
    }

    @Test
    void aZipThatIsTooLargeIsNamed() throws IOException {
        assertThatThrownBy(new Inputs(folder).zip(10_001, 1)::run)
                .hasMessageStartingWith(folder.resolve("a.zip") + ": ");
    }
}
