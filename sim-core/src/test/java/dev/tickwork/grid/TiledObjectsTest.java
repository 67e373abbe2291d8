package dev.tickwork.grid;

import static dev.tickwork.grid.TiledFiles.read;
import static dev.tickwork.grid.TiledFiles.row;
import static dev.tickwork.grid.TiledFiles.source;
import static dev.tickwork.grid.TiledFiles.tmj;
import static dev.tickwork.grid.TiledFiles.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.MapObjects;
import dev.tickwork.Remove;
import dev.tickwork.Scenario;
import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.logic.Mind;
import dev.tickwork.logic.Minds;
import dev.tickwork.world.World;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiledObjectsTest {
    private static final String TILESET = """
            <tileset tilewidth='16' tileheight='8'><tile id='0' type='rat'>
            <properties><property name='gold' value='1'/><property name='smell' value='bad'/></properties></tile></tileset>""";

    private static Scenario.Builder scenario(String settings, String objects) {
        return Scenario.builder()
                .use(setup -> setup.section(
                        "minds",
                        node -> setup.minds().define(node.or("brave"), fields -> new Mind() {
                            @Override
                            public void think(int slot) {}

                            @Override
                            public void halt(int slot) {}
                        })))
                .load(
                        source(
                                "s.json",
                                "{'map': {'file': 'm.tmx', 'walls': 'walls'" + settings + "}, 'tags': ['boss', 'big'],"
                                        + "'stats': {'gold': {'max': 9}}, 'prefabs': {'rat': {'speed': 1}}}",
                                "m.tmx",
                                tmx(3, 1, row("walls", 0, 0, 1) + "<objectgroup>\n" + objects + "</objectgroup>")),
                        "s.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ><point/>                                    | 3    | 4
            width='32' height='16'>                      | 4    | 5
            width='32' height='16' rotation='90'>        | 2.5  | 6
            gid='1' width='32' height='16'>              | 4    | 3
            gid='2147483649'>                            | 3.5  | 3.5
            gid='1' width='32' height='16' rotation='180'> | 2  | 5
            gid='9' width='32' height='16'>              | 3    | 4
            ><polygon points='0,0 -32,8 -16,16'/>        | 2    | 5
            """)
    void anObjectIsAtItsCentre(String rest, float x, float y) {
        TiledObject object = read(
                        TiledOptions.walls(),
                        "m.tmx",
                        tmx(
                                8,
                                8,
                                "<tileset firstgid='1' source='t.tsx'/><tileset firstgid='9' objectalignment='center'/>"
                                        + "<group offsetx='16' offsety='8'><objectgroup offsety='8'><object x='32' y='16' "
                                        + rest + "</object></objectgroup></group>"),
                        "t.tsx",
                        TILESET)
                .objects()
                .get(0);
        assertThat(new Point(object.x(), object.y())).isEqualTo(new Point(x, y));
    }

    @Test
    void anObjectInheritsFromItsTemplateAndThenItsTileInXmlAndJson() {
        TiledMap xml = read(TiledOptions.walls(), "m.tmx", tmx(4, 4, """
                        <objectgroup name='things'><object id='7' template='kit/king.tx' x='16' y='16'><properties>
                        <property name='Gold' value='3'/>
                        <property name='home' type='class'><properties><property name='door' value='2'/></properties></property>
                        </properties></object></objectgroup>"""), "kit/king.tx", """
                        <template><tileset firstgid='5' source='../t.tsx'/><object name='King' gid='5' width='32' height='8'>
                        <properties><property name='gold' value='2'/><property name='crown' value='true'/></properties></object></template>""", "t.tsx", TILESET);
        TiledMap json = read(TiledOptions.walls(), "m.tmj", tmj(4, 4, """
                        'layers':[{'type':'objectgroup','name':'things','objects':[{'id':7,'template':'king.tj','x':16,'y':16,
                        'properties':[{'name':'Gold','value':3},{'name':'home','type':'class','value':{'door':2}}]}]}]"""), "king.tj", """
                        {'type':'template','tileset':{'firstgid':1,'source':'t.tsx'},'object':{'name':'King','type':'','gid':1,
                        'width':32,'height':8,'properties':[{'name':'crown','type':'bool','value':true}]}}""", "t.tsx", TILESET);
        for (TiledMap map : List.of(xml, json)) {
            TiledObject king = map.objects().get(0);
            assertThat(king)
                    .isEqualTo(new TiledObject(
                            7,
                            "King",
                            "rat",
                            "things",
                            2,
                            1.5f,
                            2,
                            1,
                            0,
                            Map.of("Gold", "3", "smell", "bad", "crown", "true", "home.door", "2"),
                            king.place()));
        }
    }

    @Test
    void objectsBecomeEntitiesThatKeepTheirPropertiesThroughARestore() {
        Scenario scenario = scenario("", """
                <object name='note' x='999' y='0'/>
                <object name='King' class='Rat' x='24' y='4'><properties>
                <property name='gold' value='7'/><property name='tags' value='boss, big'/>
                <property name='mind' value='brave'/><property name='says' value='пи'/></properties></object>""")
                .set("entities", List.of(Map.of("prefab", "rat", "near", "rat")))
                .build();
        Simulation first = scenario.start(1);
        long king = first.get(MapObjects.class).named("king");
        Simulation sim = scenario.start(1);
        sim.send(new Remove(king));
        sim.step();
        MapObjects objects = sim.get(MapObjects.class);
        assertThat(objects.of(king)).isNull();

        sim.restore(first.snapshot());
        assertThat(objects.of(king).property("Says")).isEqualTo("пи");
        assertThat(List.of(sim.x(king), sim.y(king), sim.stat(king, "gold"))).containsExactly(1.5f, 0.5f, 7f);
        assertThat(sim.is(king, "boss") && sim.is(king, "big")).isTrue();
        assertThat(sim.get(Minds.class).nameOf(sim.get(World.class).store().slot(king)))
                .isEqualTo("brave");
        assertThat(sim.entities("rat")).hasSize(2);
        assertThat(objects.of(sim.entities("rat")[1])).isNull();
        assertThat(new SyncTest(sim).step(50)).isEmpty();
    }

    @Test
    void everyFaultOfTheObjectsIsReportedAtItsLine() {
        assertThatThrownBy(scenario("", """
                <object type='rta'/>
                <object type='rat' x='40'/>
                <object type='rat'><properties><property name='gold' value='10'/></properties></object>
                <object type='rat'><properties><property name='tags' value='bos'/></properties></object>
                <object type='rat'><properties><property name='mind' value='brav'/></properties></object>""")::build)
                .hasMessageContainingAll(
                        "m.tmx:3: an object's class must be a prefab",
                        "did you mean \"rat\"?",
                        "m.tmx:4: (2.5, 0)",
                        "m.tmx:5: \"gold\" must be a number up to 9",
                        "m.tmx:6: unknown tag \"bos\"; did you mean \"boss\"?",
                        "m.tmx:7: unknown mind \"brav\"; did you mean \"brave\"?");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"'known'|1", "'none'|0", "{'ignore': ['Lamp']}|1", "{'ignore': ['lamp', 'rat']}|0"})
    void theMapSectionSaysWhichClassesToLeaveOut(String choice, int rats) {
        Simulation sim = scenario(", 'objects': " + choice, "<object type='lamp'/><object type='rat' x='8' y='4'/>")
                .build()
                .start(1);
        assertThat(sim.entities("rat")).hasSize(rats);
    }

    @Test
    void aJsonFileIsATiledMapOrTheSectionItself() {
        Function<String, Scenario.Builder> naming =
                map -> Scenario.builder().load(source("s.json", "{'map': 'm.JSON'}", "m.JSON", map), "s.json");
        assertThat(naming.apply("['.#']")
                        .build()
                        .start(1)
                        .get(Space.class)
                        .grid()
                        .width())
                .isEqualTo(2);
        assertThat(naming.apply("{'rows': ['.#.']}")
                        .build()
                        .start(1)
                        .get(Space.class)
                        .grid()
                        .width())
                .isEqualTo(3);
        assertThat(Scenes.faults(naming.apply(
                        tmj(1, 1, "'layers':[{'type':'tilelayer','name':'rock','width':1,'height':1,'data':[1]}]"))))
                .singleElement()
                .asString()
                .contains("say which tiles are walls", "the tile layers are \"rock\"");
    }
}
