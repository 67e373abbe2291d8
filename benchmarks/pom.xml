<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickwork</groupId>
    <artifactId>tickwork</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <name>Tickwork benchmarks</name>
  <description>JMH benchmarks against the peers. Nothing that ships depends on this module.</description>

  <properties>
    <android.skip>true</android.skip>
    <determinism.skip>true</determinism.skip>
    <release.skip>true</release.skip>
    <program.name>tickwork-bench</program.name>
    <program.main>dev.tickwork.bench.Bench</program.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>examples</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>1.37</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-ai</artifactId>
    </dependency>
    <dependency>
      <!-- In the libGDX that gdx-ai asks for, BinaryHeap.remove breaks the heap's order, and A* returns longer paths. -->
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.13.1</version>
    </dependency>
    <dependency>
      <groupId>com.squidpony</groupId>
      <artifactId>squidlib-util</artifactId>
      <version>3.0.6</version>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>detour</artifactId>
      <version>1.5.5</version>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>detour-crowd</artifactId>
      <version>1.5.5</version>
    </dependency>
    <dependency>
      <groupId>fr.irit.smac.thirdparty.edu.gmu.cs</groupId>
      <artifactId>mason</artifactId>
      <version>18</version>
      <exclusions>
        <!-- They serve MASON's charts, films and 3D views, which a model run without a window never loads. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.esotericsoftware</groupId>
      <artifactId>kryo</artifactId>
      <version>5.7.1</version>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
      <version>2.3.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>1.37</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <createDependencyReducedPom>false</createDependencyReducedPom>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
