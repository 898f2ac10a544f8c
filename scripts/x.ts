import fs from 'fs';
import v8 from 'v8';
import { Kernel, callsFor } from '../src-main/bots/faraway/master/kernel';
import { fromView } from '../src-main/engine/faraway/state';
import { play } from '../src-main/engine/faraway/play';
v8.setFlagsFromString('--no-liftoff');
const k=new Kernel('out/main/faraway.wasm',1), c=callsFor(k,0);
const all=fs.readFileSync('../shared/faraway/positions.jsonl','utf8').trim().split('\n').map(l=>JSON.parse(l));
for(const round of process.argv.slice(2).map(Number)){
 let tw=0,tl=0,nw=0,nl=0,bad=0,ts=0,ns=0,worst=0;
 for(const {view,legal,winning} of all.filter(p=>p.view.round==round)){
  if(!winning.length) continue;
  const s=fromView(view),me=view.toMove;k.forget();
  const allowed=view.phase=='explore'?[7,7,7]:Array(Math.max(1,view.offer.length)).fill((1<<view.centre.length)-1);
  k.load(s,me,allowed);let t=performance.now();const N=[0,40000,10000,2000,500,500,500,500,500][round];c.sample(1,N);ts+=performance.now()-t;ns+=N;
  const idx=(m:any)=>m.type=='explore'?[0,1,2].reduce((a,b)=>a+k.tally(view.players[me].hand.indexOf(m.card),b).visits,0):k.tally(Math.max(0,view.offer.indexOf(m.sanctuary)),Math.max(0,view.centre.indexOf(m.region))).visits;
  c.learnFromSampling(0);let tot=0;
  for(const m of legal.toSorted((a:any,b:any)=>idx(b)-idx(a))){
   const n=m.type=='explore'?{...s,players:s.players.with(me,{...s.players[me],chosen:m.card})}:play(s,m);
   k.load(n,me);t=performance.now();const r=c.prove();t=performance.now()-t;tot+=t;
   if(r!=+winning.some((w:any)=>JSON.stringify(w)==JSON.stringify(m)))bad++;
   if(r){tw+=t;nw++;break}else{tl+=t;nl++}
  } worst=Math.max(worst,tot);
 }
 console.log(round,{nw,win:(tw/nw).toFixed(1),nl,lossPerPos:(tl/nw).toFixed(1),worst:worst.toFixed(0),bad,usPerPlayout:(ts*1000/ns).toFixed(2)});
}
