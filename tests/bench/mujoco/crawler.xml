<!-- Six legs and a stack of boxes. It states no size for its memory, so MuJoCo's default applies. -->
<mujoco>
  <option timestep=".001"/>
  <default>
    <joint axis="0 1 0" range="-45 45" damping="2" armature=".05"/>
    <geom type="capsule" size=".03"/>
    <position kp="60"/>
  </default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <body pos="0 0 .4">
      <freejoint/><geom type="sphere" size=".15"/>
      <body euler="0 0 0"><body pos=".2 0 0">
        <joint name="hip0" axis="0 0 1"/><joint name="lift0"/><geom fromto="0 0 0 .25 0 0"/>
        <body pos=".25 0 0"><joint name="knee0"/><geom fromto="0 0 0 .1 0 -.3"/></body>
      </body></body>
      <body euler="0 0 60"><body pos=".2 0 0">
        <joint name="hip1" axis="0 0 1"/><joint name="lift1"/><geom fromto="0 0 0 .25 0 0"/>
        <body pos=".25 0 0"><joint name="knee1"/><geom fromto="0 0 0 .1 0 -.3"/></body>
      </body></body>
      <body euler="0 0 120"><body pos=".2 0 0">
        <joint name="hip2" axis="0 0 1"/><joint name="lift2"/><geom fromto="0 0 0 .25 0 0"/>
        <body pos=".25 0 0"><joint name="knee2"/><geom fromto="0 0 0 .1 0 -.3"/></body>
      </body></body>
      <body euler="0 0 180"><body pos=".2 0 0">
        <joint name="hip3" axis="0 0 1"/><joint name="lift3"/><geom fromto="0 0 0 .25 0 0"/>
        <body pos=".25 0 0"><joint name="knee3"/><geom fromto="0 0 0 .1 0 -.3"/></body>
      </body></body>
      <body euler="0 0 240"><body pos=".2 0 0">
        <joint name="hip4" axis="0 0 1"/><joint name="lift4"/><geom fromto="0 0 0 .25 0 0"/>
        <body pos=".25 0 0"><joint name="knee4"/><geom fromto="0 0 0 .1 0 -.3"/></body>
      </body></body>
      <body euler="0 0 300"><body pos=".2 0 0">
        <joint name="hip5" axis="0 0 1"/><joint name="lift5"/><geom fromto="0 0 0 .25 0 0"/>
        <body pos=".25 0 0"><joint name="knee5"/><geom fromto="0 0 0 .1 0 -.3"/></body>
      </body></body>
    </body>
    <body pos="1 0 0.1"><freejoint/><geom type="box" size=".1 .1 .1"/></body>
    <body pos="1 0 0.3"><freejoint/><geom type="box" size=".1 .1 .1"/></body>
    <body pos="1 0 0.5"><freejoint/><geom type="box" size=".1 .1 .1"/></body>
    <body pos="1 0 0.7"><freejoint/><geom type="box" size=".1 .1 .1"/></body>
    <body pos="1 0 0.9"><freejoint/><geom type="box" size=".1 .1 .1"/></body>
  </worldbody>
  <actuator>
    <position joint="hip0"/><position joint="lift0"/><position joint="knee0"/>
    <position joint="hip1"/><position joint="lift1"/><position joint="knee1"/>
    <position joint="hip2"/><position joint="lift2"/><position joint="knee2"/>
    <position joint="hip3"/><position joint="lift3"/><position joint="knee3"/>
    <position joint="hip4"/><position joint="lift4"/><position joint="knee4"/>
    <position joint="hip5"/><position joint="lift5"/><position joint="knee5"/>
  </actuator>
</mujoco>
