<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.maskfuse</groupId>
    <artifactId>maskfuse-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>maskfuse-runtime</artifactId>
  <name>Maskfuse runtime</name>
  <description>Planes, and the contract that generated kernels call.</description>

  <dependencies>
    <dependency>
      <groupId>org.roaringbitmap</groupId>
      <artifactId>RoaringBitmap</artifactId>
    </dependency>
    <!--
      The runtime never loads Kryo: see the package internal.serial. It names an annotation of each
      version, and only in this order does the compiler find both. Spark has version 4.
    -->
    <dependency>
      <groupId>com.esotericsoftware</groupId>
      <artifactId>kryo</artifactId>
      <version>${kryo5.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.esotericsoftware</groupId>
      <artifactId>kryo-shaded</artifactId>
      <version>${kryo4.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.iceberg</groupId>
      <artifactId>iceberg-core</artifactId>
      <version>1.12.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- Kryo stays on the class path: even "requires static" would fail a user's -Werror build. -->
                <arg>--add-reads=dev.maskfuse.runtime=ALL-UNNAMED</arg>
                <!-- Values are written through a proxy, so their own fields and versions are moot. -->
                <arg>-Xlint:-serial</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <classpathDependencyExcludes>com.esotericsoftware:kryo,${test.hidden}</classpathDependencyExcludes>
            </configuration>
          </execution>
          <execution>
            <id>kryo5</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>kryo</groups>
              <reportNameSuffix>kryo5</reportNameSuffix>
              <classpathDependencyExcludes>com.esotericsoftware:kryo-shaded,${test.hidden}</classpathDependencyExcludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>test-support</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- The other modules resolve this jar even when tests are skipped. -->
              <skip>false</skip>
              <includes>
                <include>dev/maskfuse/testing/**</include>
                <include>format-v1/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <!-- For Kryo, as in the compiler's arguments. -->
              <additionalOptions>--add-reads=dev.maskfuse.runtime=ALL-UNNAMED</additionalOptions>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
