package dev.tickwork.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ElementTest {
    @TempDir
    Path folder;

    private Element xml(String text) throws IOException {
        return ContentFile.of(Files.writeString(folder.resolve("a.xml"), text)).xml();
    }

    private Content naming(String file) {
        return Content.empty()
                .withJson(new TextFile("json", "{}"))
                .withFile(
                        name -> name.equals("s.json")
                                ? new ByteArrayInputStream(
                                        ("{\"tree\": \"" + file + "\"}").getBytes(StandardCharsets.UTF_8))
                                : Files.newInputStream(folder.resolve(name)),
                        "s.json");
    }

    /** The seconds of every wait, through any includes. */
    private static List<Float> waits(Node naming) {
        List<Float> waits = new ArrayList<>();
        naming.withFile(file -> {
            for (Element child : file.xml().children()) {
                Node attributes = naming.attributes(child, file);
                waits.addAll(
                        child.is("include")
                                ? waits(attributes.get("path"))
                                : List.of(attributes.get("seconds").positive()));
            }
            return waits;
        });
        return waits;
    }

    @Test
    void rawSignsInAnAttributeLoadAndNothingElseChanges() throws IOException {
        Element root = xml("<a><!-- <b c='& --><b if=\"x<1&&y; a & 'b' > &amp;&#38;\"/>it's<![CDATA[<c d='&&'>]]></a>");
        assertThat(root.children().get(0).attribute("if").value()).isEqualTo("x<1&&y; a & 'b' > &&");
        assertThat(root.text()).isEqualTo("it's<c d='&&'>");
        assertThatThrownBy(() -> xml("<a>b && c</a>")).hasMessageContaining("not valid XML");
    }

    @Test
    void anUntidyFileGivesNamesAttributesTextAndLines() throws IOException {
        Element root = xml(
                "\uFEFF\r\n <?xml version='1.0'?>\r\n<!-- hi -->\r\n<Root A='é &amp; ü'>\r\n<b>x<![CDATA[<y>]]></b></Root>");
        assertThat(root.is("root")).isTrue();
        assertThat(root.attribute("a").value()).isEqualTo("é & ü");
        assertThat(root.children("B")).singleElement().satisfies(child -> {
            assertThat(child.text()).isEqualTo("x<y>");
            assertThat(child.place().line()).isEqualTo(5);
        });
    }

    @Test
    void aNamedDtdIsToleratedAndNeverRead() throws IOException {
        Path dtd = Files.writeString(folder.resolve("map.dtd"), "<!ATTLIST map read CDATA 'yes'><!ENTITY e 'x'>");
        String doctype = "<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'>\n";
        assertThat(xml(doctype + "<map/>").attributes()).isEmpty();
        assertThatThrownBy(() -> xml(doctype + "<map a='&e;'/>"))
                .hasMessageContaining("a.xml:2:")
                .hasMessageContaining("not valid XML");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>                 | a.xml:1: entities and other declarations are not read
            <!DOCTYPE a [<!ENTITY e SYSTEM "a.xml">]><a>&e;</a>      | a.xml:1: entities and other declarations are not read
            <a><b></a>                                               | not valid XML
            <!-- nothing -->                                         | the file is empty
            """)
    void badXmlIsRefused(String text, String message) {
        assertThatThrownBy(() -> xml(text)).isInstanceOf(ContentException.class).hasMessageContaining(message);
    }

    @Test
    void nestingStopsAtTheLimit() throws IOException {
        assertThat(xml("<a>".repeat(100) + "</a>".repeat(100)).children()).hasSize(1);
        assertThatThrownBy(() -> xml("<a>".repeat(101) + "</a>".repeat(101))).isInstanceOf(ContentException.class);
    }

    @Test
    void includesAreRelativeToTheirFileAndCountInTheHash() throws IOException {
        Files.createDirectory(folder.resolve("trees"));
        Files.writeString(folder.resolve("trees/a.xml"), "<t><Wait Seconds='1'/><INCLUDE path='b.xml'/></t>");
        Set<Long> hashes = new HashSet<>();
        for (float seconds : List.of(2f, 3f)) {
            Files.writeString(folder.resolve("trees/b.xml"), "<t><wait seconds='" + seconds + "'/></t>");
            Content content = naming("trees/a.xml");
            assertThat(content.<List<Float>>read(root -> waits(root.get("tree"))))
                    .containsExactly(1f, seconds);
            hashes.add(content.hash());
        }
        assertThat(hashes).hasSize(2);
    }

    @Test
    void wrongAttributesAndIncludesAreAllReported() throws IOException {
        Files.writeString(folder.resolve("a.xml"), """
                <t>
                <wait seconds='1' secnods='2'/>
                <wait seconds='soon'/>
                <include path='a.xml'/>
                <include path='../b.xml'/>
                <include path='c.xml'/>
                </t>""");
        assertThatThrownBy(() -> naming("a.xml").read(root -> waits(root.get("tree"))))
                .hasMessageContainingAll(
                        "a.xml:2: unknown attribute \"secnods\"; did you mean \"seconds\"?",
                        "a.xml:3: \"seconds\" must be a number above 0",
                        "a.xml:4: a file includes itself",
                        "a.xml:5: \"../b.xml\" is outside the content folder",
                        "a.xml:6: c.xml: no such file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4294967295", "4294967296", "-1", "0.5", "123456789012345678901234567890"})
    void aLongListOfNumbersKeepsEveryItem(String last) {
        List<String> numbers = Stream.concat(IntStream.range(0, 200).mapToObj(Integer::toString), Stream.of(last))
                .toList();
        List<String> read = Content.empty()
                .withJson(new TextFile("json", "{\"list\": " + numbers + "}"))
                .read(root -> root.get("list").items().stream().map(Node::text).toList());
        assertThat(read).isEqualTo(numbers);
    }
}
